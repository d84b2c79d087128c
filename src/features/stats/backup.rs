//! How much a player has to lose, now and at their last backup.

use crate::store::{Entry, Kind, Store, Text};

/// How much there is to lose, in rounds.
pub fn work(store: &Store, kinds: &[Kind]) -> usize {
    let others: usize = kinds.iter().map(|kind| (kind.work)(store)).sum();
    store.history().records().len() + others
}

/// What [`work`] was at the last export, or when a reminder was last dismissed.
#[derive(PartialEq)]
pub struct BackedUp(pub usize);

impl Entry for BackedUp {
    const KEY: &'static str = "local:backup";
}

impl Text for BackedUp {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn write(&self, _changed: u64) -> String {
        self.0.to_string()
    }
}

pub fn note_backup(store: &mut Store, kinds: &[Kind]) {
    store.put("", &BackedUp(work(store, kinds)), 0);
}
