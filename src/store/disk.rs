//! Our own corner of storage. It carries on from memory when the real one refuses.
//!
//! Writes reach storage in order, and wait behind the first one that it refuses. Removals wait for
//! all writes. So "copy, then remove the original" is safe even when storage is full.

use std::collections::{HashMap, VecDeque};

use super::KeyValue;
use crate::rules::rng::Rng;

/// Every key of every version starts so. No other key is ever touched.
const OURS: &str = "parlour:";
const THIS_VERSION: &str = "parlour:v2:";
const VERSION_1: &str = "parlour:v1:";

/// A key with a random name comes with the first write, and only erasing takes it away. So a tab
/// that finds it gone knows that everything was erased.
const ERA: &str = "local:era:";

/// Its methods take keys without the version's prefix.
pub struct Disk {
    storage: Box<dyn KeyValue>,
    /// Every key that we know of, with its value while that waits to be written.
    keys: HashMap<String, Option<String>>,
    /// The keys that wait to be written, oldest first.
    queue: VecDeque<String>,
    /// The keys that wait to be removed, with their prefixes.
    removals: Vec<String>,
    era: Option<String>,
    /// Names new keys, so that no two tabs write the same one.
    names: Rng,
    /// It is another number whenever what is stored may have changed.
    pub revision: u32,
    /// How often another tab has erased everything.
    pub erasures: u32,
    /// Set by each of those erasures. All that this tab holds is from before it, so every change
    /// is dropped until the player acts again.
    pub is_locked: bool,
    pub has_newer_data: bool,
    /// The keys of version 1.
    pub old_keys: Vec<String>,
}

impl Disk {
    pub fn new(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        Self {
            storage,
            keys: HashMap::new(),
            queue: VecDeque::new(),
            removals: Vec::new(),
            era: None,
            names: Rng::new(seed),
            revision: 0,
            erasures: 0,
            is_locked: false,
            has_newer_data: false,
            old_keys: Vec::new(),
        }
    }

    pub fn new_name(&mut self) -> String {
        format!("{:x}", self.names.next_u64())
    }

    /// Learns which keys other tabs have written and removed.
    pub fn survey(&mut self) {
        self.flush();
        self.revision = self.revision.wrapping_add(1);
        self.keys.retain(|_, waiting| waiting.is_some());
        self.has_newer_data = false;
        self.old_keys.clear();
        for stored in self.storage.keys() {
            if let Some(key) = stored.strip_prefix(THIS_VERSION) {
                if !self.removals.contains(&stored) {
                    self.keys.entry(key.into()).or_default();
                }
            } else if let Some(key) = stored.strip_prefix(VERSION_1) {
                self.old_keys.push(key.into());
            } else {
                self.has_newer_data |= stored.starts_with("parlour:v");
            }
        }
        self.era = self.era.take().or_else(|| self.keys(ERA).pop());
    }

    /// The keys that begin so, in no order. Another tab's are among them after a survey.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let keys = self.keys.keys().filter(|key| key.starts_with(start));
        keys.cloned().collect()
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let in_full = in_full(key);
        match self.keys.get(key) {
            Some(Some(waiting)) => Some(waiting.clone()),
            _ if self.removals.contains(&in_full) => None,
            _ => self.storage.get(&in_full),
        }
    }

    pub fn get_old(&self, key: &str) -> Option<String> {
        self.storage.get(&old_in_full(key))
    }

    pub fn set(&mut self, key: &str, value: String) {
        if self.begin_change() {
            self.removals
                .retain(|removed| removed.strip_prefix(THIS_VERSION) != Some(key));
            if self
                .keys
                .insert(key.into(), Some(value))
                .flatten()
                .is_none()
            {
                self.queue.push_back(key.into());
            }
            self.write_waiting();
        }
    }

    /// Removes a key that a write has replaced, once all writes are in.
    pub fn remove(&mut self, key: &str) {
        if self.begin_change() {
            self.keys.remove(key);
            self.removals.push(in_full(key));
            self.write_waiting();
        }
    }

    pub fn remove_old(&mut self, key: &str) {
        self.removals.push(old_in_full(key));
        self.write_waiting();
    }

    /// Removes a key at once, because the player asked. That may make room for what is waiting.
    pub fn discard(&mut self, key: &str) {
        if self.begin_change() {
            self.keys.remove(key);
            self.storage.remove(&in_full(key));
            self.write_waiting();
        }
    }

    /// False while some change lives only in this tab's memory.
    pub fn is_keeping(&self) -> bool {
        self.queue.is_empty()
    }

    /// Tries again to write what is waiting, unless everything has been erased since.
    pub fn flush(&mut self) {
        self.notice_erasure();
        self.write_waiting();
    }

    pub fn erase(&mut self) {
        self.forget_all();
        for key in self.storage.keys() {
            if key.starts_with(OURS) {
                self.storage.remove(&key);
            }
        }
    }

    /// The one guard against writing anything back after an erasure. Returns whether to go on.
    fn begin_change(&mut self) -> bool {
        self.notice_erasure();
        self.revision = self.revision.wrapping_add(1);
        !self.is_locked
    }

    fn notice_erasure(&mut self) {
        if (self.era.as_ref()).is_some_and(|era| self.storage.get(&in_full(era)).is_none()) {
            self.forget_all();
            (self.erasures, self.is_locked) = (self.erasures + 1, true);
        }
    }

    fn forget_all(&mut self) {
        self.keys.clear();
        self.queue.clear();
        self.removals.clear();
        self.era = None;
    }

    fn write_waiting(&mut self) {
        while let Some(key) = self.queue.front() {
            if let Some(waiting) = self.keys.get_mut(key)
                && let Some(value) = waiting
            {
                if self.storage.set(&in_full(key), value).is_err() {
                    return;
                }
                *waiting = None;
                self.begin_era();
            }
            self.queue.pop_front();
        }
        for key in self.removals.drain(..) {
            self.storage.remove(&key);
        }
    }

    fn begin_era(&mut self) {
        if self.era.is_none() {
            let key = [ERA, &self.new_name()].concat();
            self.era = self.storage.set(&in_full(&key), "").ok().map(|()| key);
        }
    }
}

pub fn in_full(key: &str) -> String {
    [THIS_VERSION, key].concat()
}

pub fn old_in_full(key: &str) -> String {
    [VERSION_1, key].concat()
}
