//! The sets of words whose links were opened or shared here.

use serde::{Deserialize, Serialize};

use crate::store::Store;

const SET: &str = "set:";

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    /// The id of the set's link.
    pub id: u64,
    pub code: String,
    pub changed: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct SetJson {
    changed: u64,
    /// `None` marks the set as deleted, so that importing an older export doesn't bring it back.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

impl Store {
    /// The sets on the shelf, in no particular order.
    pub fn shelved(&self) -> Vec<Shelved> {
        let read = |key: &String| {
            let SetJson { changed, code } = self.read_set(key);
            let id = u64::from_str_radix(key.strip_prefix(SET)?, 16).ok()?;
            Some(Shelved {
                id,
                code: code?,
                changed,
            })
        };
        self.disk.keys(SET).iter().filter_map(read).collect()
    }

    /// Puts a set on the shelf, unless it is there already. After another tab has erased
    /// everything, nothing is written until somebody plays or edits.
    pub fn shelve(&mut self, id: u64, code: &str, now: u64) {
        if !self.is_blank && self.read_set(&key(id)).code.is_none() {
            self.write_set(id, Some(code), now);
        }
    }

    /// Takes a set off the shelf, but keeps its save and results. Returns whether it was there.
    pub fn unshelve(&mut self, id: u64) -> bool {
        let was_there = self.read_set(&key(id)).code.is_some();
        if was_there {
            self.write_set(id, None, 0);
        }
        was_there
    }

    fn read_set(&self, key: &str) -> SetJson {
        self.read_entry(key).unwrap_or_default()
    }

    fn write_set(&mut self, id: u64, code: Option<&str>, now: u64) {
        let json = SetJson {
            changed: self.next_change(&key(id), now),
            code: code.map(String::from),
        };
        self.write_entry(&key(id), &json);
    }
}

fn key(id: u64) -> String {
    format!("{SET}{id:x}")
}
