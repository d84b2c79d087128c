//! Entries: editable things such as drafts, as JSON with a `changed` time. The later copy wins.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, one_line};

#[derive(Deserialize)]
struct Dated {
    changed: u64,
}

impl Store {
    pub fn read_entry<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.disk.get(key)?).ok()
    }

    /// The `changed` time for an edit: later than the stored one, even if the clock is behind.
    pub fn next_change(&self, key: &str, now: u64) -> u64 {
        let held = self
            .read_entry(key)
            .map(|Dated { changed }| changed.saturating_add(1));
        now.max(held.unwrap_or_default())
    }

    pub fn write_entry(&mut self, key: &str, json: &impl Serialize) {
        self.disk.set(key, one_line::json(json));
    }
}
