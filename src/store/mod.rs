//! What is kept, over a small key-value trait. `docs/storage.md` describes the format.
//!
//! Here is what all of Parlour shares: the history of finished rounds, the rounds under way, the
//! settings, and export and import. Each game and feature adds the methods of [`Store`] for its own
//! keys, in a file or folder called `saved`.

mod dating;
mod disk;
mod entry;
mod export;
mod export_file;
mod finished;
mod history;
mod import;
mod key_value;
mod memory;
mod open;
mod parked;
mod record;
mod record_json;
mod rider;
mod save;
mod settings;
mod slot;
mod state;
mod stored;
mod tally;
mod text_file;
mod version_1;

pub mod exchanges;
pub mod hex;
#[cfg(test)]
pub mod in_memory;
pub mod one_line;
#[cfg(test)]
pub mod tests;

pub use disk::LOCAL;
pub use export_file::{ImportError, LARGEST_FILE};
pub use history::History;
pub use import::Imported;
pub use key_value::{KeyValue, Refused};
pub use memory::MEMORY;
pub use record::Record;
pub use save::{Replay, Replayed, Save, SaveJson};
pub use settings::{Setting, Settings, Shortcuts, Sound, Theme, Vibration, on_or_off};
pub use slot::Slot;
pub use state::Store;
pub use stored::Stored;
pub use tally::Tally;
