//! What one tab holds of all that is kept, and how storage is faring.

use std::collections::HashSet;
use std::rc::Rc;

use super::disk::Disk;
use super::{History, KeyValue};
use crate::rules::rng::Rng;

pub struct Store {
    pub(super) disk: Disk,
    pub(super) history: Rc<History>,
    /// The keys whose rounds are in `history`.
    pub(super) keys_read: HashSet<String>,
    /// About how many rounds have a key of their own. Listing the keys after each would be slow.
    pub(super) singles: usize,
    /// Names new keys, so that no two tabs write the same one.
    pub(super) names: Rng,
}

impl Store {
    /// Reads what was kept. `seed` must differ from tab to tab.
    pub fn open(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        let mut store = Self {
            disk: Disk::new(storage),
            history: Rc::default(),
            keys_read: HashSet::new(),
            singles: 0,
            names: Rng::new(seed),
        };
        store.catch_up();
        store
    }

    pub fn history(&self) -> &Rc<History> {
        &self.history
    }

    /// False while some change lives only in this tab's memory.
    pub fn is_keeping(&self) -> bool {
        self.disk.is_keeping()
    }

    pub fn has_newer_data(&self) -> bool {
        self.disk.has_newer_data()
    }

    pub fn has_damaged_data(&self) -> bool {
        self.disk.has_damaged_data()
    }

    /// All that was set aside as damaged, as the text of a file.
    pub fn damaged_data(&self) -> String {
        self.disk.damaged_data()
    }

    pub fn discard_damaged_data(&mut self) {
        self.disk.discard_damaged_data();
    }

    pub fn erase_everything(&mut self) {
        self.disk.erase();
        self.history = Rc::default();
        self.keys_read.clear();
    }
}
