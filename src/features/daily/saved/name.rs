//! The name that the player puts on the link to a day.

use serde::{Deserialize, Serialize};

use crate::store::Store;

const NAME: &str = "sender";

#[derive(Serialize, Deserialize)]
struct NameJson {
    changed: u64,
    name: String,
}

impl Store {
    /// The name exactly as it was typed.
    pub fn sender_name(&self) -> String {
        let json = self.read_entry(NAME);
        json.map(|NameJson { name, .. }| name).unwrap_or_default()
    }

    pub fn keep_sender_name(&mut self, name: String, now: u64) {
        let changed = self.next_change(NAME, now);
        self.write_entry(NAME, &NameJson { changed, name });
    }
}
