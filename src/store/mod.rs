//! What is kept, over a small key-value trait. `docs/storage.md` describes the format.
//!
//! [`Store`] is the only way in. Its methods are grouped by job: `finished` (the history),
//! `open` (rounds under way), `settings`, `memory` (the Mind Reader's), `draft` (a word list being
//! written) and `transfer` (files).

mod disk;
mod draft;
mod finished;
mod history;
mod json;
mod key_value;
mod memory;
mod mode;
mod open;
mod record;
mod round_json;
mod save;
mod settings;
mod stats;
mod text_file;
mod transfer;

#[cfg(test)]
mod in_memory;
#[cfg(test)]
mod tests;

use disk::Disk;
pub use draft::Draft;
pub use history::History;
pub use key_value::{KeyValue, Refused};
pub use mode::Mode;
pub use open::Slot;
pub use record::Record;
pub use save::Save;
pub use settings::{MatchLength, Setting, Shortcuts, Theme};
pub use stats::Tally;
pub use transfer::{ImportError, Imported, LARGEST_FILE};

use crate::rules::rng::Rng;

pub struct Store {
    disk: Disk,
    history: History,
    /// Digests of the keys whose rounds are in `history`.
    keys_read: Vec<u64>,
    /// About how many rounds have a key of their own. Listing the keys after each would be slow.
    singles: usize,
    /// Names new keys, so that no two tabs write the same one.
    names: Rng,
}

impl Store {
    /// Reads what was kept. `seed` must differ from tab to tab.
    pub fn open(storage: Box<dyn KeyValue>, seed: u64) -> Self {
        let mut store = Self {
            disk: Disk::new(storage),
            history: History::default(),
            keys_read: Vec::new(),
            singles: 0,
            names: Rng::new(seed),
        };
        store.catch_up();
        store
    }

    pub fn history(&self) -> &History {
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
        self.history = History::default();
        self.keys_read.clear();
    }
}
