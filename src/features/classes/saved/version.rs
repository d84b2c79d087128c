//! The version of a set that results are for.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::sets::{Version, WordKey};
use crate::rules::sorting;
use crate::store::{Entry, Kept, Merge, Store};

/// Its id is that of the version's link.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct ClassSet {
    title: String,
    words: Vec<String>,
    /// In hexadecimal. Without one, it is its own family.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    family: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keys: Vec<u32>,
}

impl Entry for ClassSet {
    const KEY: &'static str = "class:";
    const IS_WORK: bool = false;

    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        match theirs.value.knows_more_than(&ours.value) {
            true => Merge::Theirs,
            false => Merge::Ours,
        }
    }
}

impl ClassSet {
    pub fn keep(store: &mut Store, version: &Version, now: u64) {
        let key = |&WordKey([a, b, c]): &WordKey| u32::from_le_bytes([a, b, c, 0]);
        let set = Self {
            title: version.title.clone(),
            words: version.words.clone(),
            family: format!("{:x}", version.family),
            keys: version.keys.iter().map(key).collect(),
        };
        let id = format!("{:x}", version.id);
        if store.get(&id).is_none_or(|held| set.knows_more_than(&held)) {
            store.put(&id, &set, now);
        }
    }

    fn knows_more_than(&self, other: &Self) -> bool {
        (self.words.len(), self.keys.len()) > (other.words.len(), other.keys.len())
    }
}

/// The versions that results have come for, the latest first.
pub fn versions(store: &Store) -> Vec<Version> {
    let mut all = store.all::<ClassSet>("");
    sorting::sort_by_key(&mut all, |kept| Reverse((kept.changed, kept.version)));
    let key = |key: u32| {
        let [a, b, c, _] = key.to_le_bytes();
        WordKey([a, b, c])
    };
    let version = |Kept { id, value, .. }: Kept<ClassSet>| {
        let id = u64::from_str_radix(&id, 16).ok()?;
        Some(Version {
            id,
            family: u64::from_str_radix(&value.family, 16).unwrap_or(id),
            title: value.title,
            keys: value.keys.into_iter().map(key).collect(),
            words: value.words,
        })
    };
    all.into_iter().filter_map(version).collect()
}
