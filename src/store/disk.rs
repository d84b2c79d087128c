//! Our own corner of storage, which carries on from memory when the real one refuses.
//!
//! Changes reach storage strictly in order, and wait behind the first one that it refuses. So
//! "copy, then remove the original" is safe even when storage is full.

use super::KeyValue;
use crate::rules::rng::digest;

/// Every key of every version starts so. No other key is ever touched.
const OURS: &str = "parlour:";
const THIS_VERSION: &str = "parlour:v1:";
const DAMAGED: &str = "damaged:";

struct Change {
    key: String,
    /// `None` removes the key.
    value: Option<String>,
}

/// Its methods take keys without the prefix.
pub struct Disk {
    storage: Box<dyn KeyValue>,
    waiting: Vec<Change>,
    has_damaged_data: bool,
    has_newer_data: bool,
}

impl Disk {
    pub fn new(storage: Box<dyn KeyValue>) -> Self {
        Self {
            storage,
            waiting: Vec::new(),
            has_damaged_data: false,
            has_newer_data: false,
        }
    }

    /// Like [`Self::keys`], and on the way notes what the player should be told of. A later format
    /// has a prefix of its own, so nothing else here reads or writes its keys.
    pub fn survey(&mut self, kind: &str) -> Vec<String> {
        let stored = self.storage.keys();
        let is_newer =
            |key: &String| key.starts_with("parlour:v") && !key.starts_with(THIS_VERSION);
        self.has_newer_data = stored.iter().any(is_newer);
        self.has_damaged_data = !self.ours_among(&stored, DAMAGED).is_empty();
        self.ours_among(&stored, kind)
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
        self.set("probe", "1".into());
        let works = self.is_keeping();
        self.discard("probe");
        works
    }

    fn change_to(&self, key: &str) -> Option<&Change> {
        self.waiting.iter().find(|change| change.key == key)
    }

    fn change(&mut self, key: &str, value: Option<String>) {
        self.waiting.retain(|change| change.key != key);
        let key = key.into();
        self.waiting.push(Change { key, value });
        while let Some(Change { key, value }) = self.waiting.first() {
            match value {
                Some(value) if self.storage.set(&in_full(key), value).is_err() => break,
                Some(_) => {}
                None => self.storage.remove(&in_full(key)),
            }
            self.waiting.remove(0);
        }
    }

    /// Moves what can't be read to where the player can download it. The copy is named after
    /// its content, so two tabs that find the same damage keep it once.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(value) = self.get(key) {
            let copy = format!("{THIS_VERSION}{key}\n{value}");
            self.set(&format!("{DAMAGED}{:x}", digest(copy.as_bytes())), copy);
            self.remove(key);
            self.has_damaged_data = true;
        }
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
        self.waiting.clear();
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
