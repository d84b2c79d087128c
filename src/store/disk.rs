//! Parlour's keys in the browser's storage. Changes that storage refuses are kept in memory.
//!
//! Writes reach storage in order, and queue behind the first one that it refuses. Removals and
//! `SEEN` marks wait until all writes are done. So "copy, then remove the original" is safe even
//! when storage is full.

use super::KeyValue;
use crate::rules::rng::{Rng, digest};

/// The prefix of all our keys, in every version. No other key is ever touched.
const OURS: &str = "parlour:";
const THIS_VERSION: &str = "parlour:v2:";
/// The first release's prefix. We never write there, since a tab of that release may be open.
const VERSION_1: &str = "parlour:v1:";

pub const DAMAGED: &str = "damaged:";
/// The prefix of keys that belong to this browser alone, and are never exported.
pub const LOCAL: &str = "local:";
/// The prefix of the marks that record what has been copied from each key of version 1.
pub const SEEN: &str = "local:seen:";
/// The first write adds a key with this prefix and a random name. Only erasing everything removes
/// it, so a tab that finds it gone knows of the erasure. Two tabs may each add one.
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

/// Storage, with a queue of the changes that it refused. Methods take keys without the prefix.
pub struct Disk {
    storage: Box<dyn KeyValue>,
    waiting: Vec<Change>,
    /// The full `ERA` key that this tab watches.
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

    /// A counter that changes whenever what is stored may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn new_name(&mut self) -> String {
        format!("{:x}", self.names.next_u64())
    }

    /// Lists the keys, and notes whether there is damaged or newer data to tell the player about. A
    /// later format has its own prefix, and its keys are otherwise left alone.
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

    /// Whether every change has reached storage.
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

    /// Removes a key at once, ahead of the queue, which may make room for the waiting writes.
    pub fn discard(&mut self, key: &str) {
        self.storage.remove(&in_full(key));
        self.remove(key);
    }

    /// Whether storage accepts a small test write.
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

    /// Moves an unreadable value to the damaged data, which the player can download.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(value) = self.get(key) {
            self.keep_damaged(format!("{THIS_VERSION}{key}\n{value}"));
            self.remove(key);
        }
    }

    /// Like [`Self::set_aside`] for a key of version 1, but leaves the original in place.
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
