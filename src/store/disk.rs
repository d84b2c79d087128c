//! Our own corner of storage, which carries on from memory when the real one refuses.
//!
//! Writes reach storage in order, and wait behind the first one that it refuses. Removals, and the
//! marks that say that something has been copied, wait for all writes. So "copy, then remove the
//! original" is safe even when storage is full.

use super::KeyValue;
use crate::rules::rng::{Rng, digest};

/// Every key of every version starts so. No other key is ever touched.
const OURS: &str = "parlour:";
const THIS_VERSION: &str = "parlour:v2:";
/// Read and never written, since a tab of that release may still be open.
const VERSION_1: &str = "parlour:v1:";

pub const DAMAGED: &str = "damaged:";
/// What concerns this browser alone.
pub const LOCAL: &str = "local:";
/// Marks what has been taken from a key of version 1.
pub const SEEN: &str = "local:seen:";
/// A key with a random name comes with the first write, and only erasing takes it away. Two tabs
/// that both write first make one each.
const ERA: &str = "local:era:";

struct Change {
    key: String,
    /// `None` removes the key.
    value: Option<String>,
}

/// The keys of both versions, without their prefixes.
pub struct Survey {
    pub ours: Vec<String>,
    pub old: Vec<String>,
}

/// Its methods take keys without the prefix.
pub struct Disk {
    storage: Box<dyn KeyValue>,
    waiting: Vec<Change>,
    /// The whole key of the one that this tab watches.
    era: Option<String>,
    /// Names new keys, so that no two tabs write the same one.
    names: Rng,
    revision: u32,
    has_damaged_data: bool,
    has_newer_data: bool,
}

impl Disk {
    pub fn new(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        Self {
            storage,
            waiting: Vec::new(),
            era: None,
            names: Rng::new(seed),
            revision: 0,
            has_damaged_data: false,
            has_newer_data: false,
        }
    }

    /// It is another number whenever what is stored may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn new_name(&mut self) -> String {
        format!("{:x}", self.names.next_u64())
    }

    /// Lists the keys, and on the way notes what the player should be told of. A later format has
    /// a prefix of its own, so nothing else here reads or writes its keys.
    pub fn survey(&mut self) -> Survey {
        self.revise();
        let stored = self.storage.keys();
        let is_newer = |key: &String| {
            key.starts_with("parlour:v")
                && !key.starts_with(THIS_VERSION)
                && !key.starts_with(VERSION_1)
        };
        let ours = self.ours_among(&stored, "");
        self.has_newer_data = stored.iter().any(is_newer);
        self.has_damaged_data = ours.iter().any(|key| key.starts_with(DAMAGED));
        let old = stored.iter().filter_map(|key| key.strip_prefix(VERSION_1));
        Survey {
            ours,
            old: old.map(String::from).collect(),
        }
    }

    /// Whether another tab has erased everything since this one last looked. If so, what was
    /// waiting to be written is dropped too.
    pub fn notice_erasure(&mut self) -> bool {
        let was_erased = self
            .era
            .take_if(|era| self.storage.get(era).is_none())
            .is_some();
        if was_erased {
            self.waiting.clear();
        }
        self.find_era();
        was_erased
    }

    fn find_era(&mut self) {
        if self.era.is_none() {
            let start = in_full(ERA);
            self.era = self
                .storage
                .keys()
                .into_iter()
                .find(|key| key.starts_with(&start));
        }
    }

    pub fn is_keeping(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The keys that start with `kind`.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        self.ours_among(&self.storage.keys(), kind)
    }

    fn ours_among(&self, all_stored: &[String], kind: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for stored in all_stored {
            if let Some(key) = stored.strip_prefix(THIS_VERSION)
                && key.starts_with(kind)
                && self.change_to(key).is_none()
            {
                keys.push(key.into());
            }
        }
        for change in &self.waiting {
            if change.value.is_some() && change.key.starts_with(kind) {
                keys.push(change.key.clone());
            }
        }
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.change_to(key) {
            Some(change) => change.value.clone(),
            None => self.storage.get(&in_full(key)),
        }
    }

    pub fn get_old(&self, key: &str) -> Option<String> {
        self.storage.get(&format!("{VERSION_1}{key}"))
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.change(key, Some(value));
    }

    pub fn remove(&mut self, key: &str) {
        self.change(key, None);
    }

    /// Removes what the player asked to be rid of. It jumps the queue, and may make room for it.
    pub fn discard(&mut self, key: &str) {
        self.storage.remove(&in_full(key));
        self.remove(key);
    }

    /// Tries a small write.
    pub fn takes_writes(&mut self) -> bool {
        let probe = format!("{LOCAL}probe");
        self.set(&probe, "1".into());
        let works = self.is_keeping();
        self.discard(&probe);
        works
    }

    fn change_to(&self, key: &str) -> Option<&Change> {
        self.waiting.iter().find(|change| change.key == key)
    }

    fn change(&mut self, key: &str, value: Option<String>) {
        self.revise();
        self.waiting.retain(|change| change.key != key);
        let key = key.into();
        self.waiting.push(Change { key, value });
        self.flush();
    }

    /// Writes as much of what is waiting as storage will take.
    pub fn flush(&mut self) {
        let is_write = |change: &Change| change.value.is_some() && !change.key.starts_with(SEEN);
        while !self.waiting.is_empty() {
            let next = self.waiting.iter().position(is_write).unwrap_or_default();
            let Change { key, value } = &self.waiting[next];
            match value {
                Some(value) if self.storage.set(&in_full(key), value).is_err() => break,
                Some(_) => self.begin_era(),
                None => self.storage.remove(&in_full(key)),
            }
            self.waiting.remove(next);
        }
    }

    fn begin_era(&mut self) {
        self.find_era();
        if self.era.is_none() {
            let key = in_full(ERA) + &self.new_name();
            self.era = self.storage.set(&key, "").ok().map(|()| key);
        }
    }

    /// Moves what can't be read to where the player can download it.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(value) = self.get(key) {
            self.keep_damaged(format!("{THIS_VERSION}{key}\n{value}"));
            self.remove(key);
        }
    }

    /// Likewise for version 1, whose key stays.
    pub fn copy_aside(&mut self, old_key: &str, value: &str) {
        self.keep_damaged(format!("{VERSION_1}{old_key}\n{value}"));
    }

    /// The copy is named after its content, so two tabs that find the same damage keep it once.
    pub fn keep_damaged(&mut self, copy: String) {
        self.set(&format!("{DAMAGED}{:x}", digest(copy.as_bytes())), copy);
        self.has_damaged_data = true;
    }

    pub fn has_damaged_data(&self) -> bool {
        self.has_damaged_data
    }

    pub fn discard_damaged_data(&mut self) {
        for key in self.keys(DAMAGED) {
            self.discard(&key);
        }
        self.has_damaged_data = false;
    }

    pub fn damaged_data(&self) -> String {
        let mut text = String::new();
        for key in self.keys(DAMAGED) {
            text += &self.get(&key).unwrap_or_default();
            text += "\n\n";
        }
        text
    }

    pub fn has_newer_data(&self) -> bool {
        self.has_newer_data
    }

    pub fn erase(&mut self) {
        self.revise();
        self.waiting.clear();
        self.era = None;
        for key in self.storage.keys() {
            if key.starts_with(OURS) {
                self.storage.remove(&key);
            }
        }
        (self.has_damaged_data, self.has_newer_data) = (false, false);
    }
}

fn in_full(key: &str) -> String {
    format!("{THIS_VERSION}{key}")
}
