//! What is kept, over a small key-value trait. `docs/storage.md` describes the format.
//!
//! [`Store`] is the only way in. Its methods are grouped by job: `finished` (the history),
//! `open` (rounds under way), `settings`, `memory` (the Mind Reader's), `draft` (a word list being
//! written) and `transfer` (files).

mod disk;
mod draft;
mod earned;
mod exchanges;
mod export_file;
mod finished;
mod hex;
mod history;
mod key_value;
mod memory;
mod mode;
mod one_line;
mod open;
mod record;
mod record_json;
mod rounds;
mod save;
mod settings;
mod slot;
mod state;
mod stats;
mod text_file;
mod transfer;

#[cfg(test)]
pub mod in_memory;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use earned::{Discovery, Earned, Feat};
pub use export_file::{ImportError, LARGEST_FILE};
pub use history::History;
pub use key_value::{KeyValue, Refused};
pub use mode::Mode;
pub use record::Record;
pub use rounds::Stored;
pub use save::Save;
pub use settings::{MatchLength, Setting, Settings, Shortcuts, Sound, Theme, Vibration};
pub use slot::Slot;
pub use state::Store;
pub use stats::Tally;
pub use transfer::Imported;
