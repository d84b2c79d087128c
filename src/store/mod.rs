//! What is kept, over a small key-value trait. `docs/storage.md` describes the format.
//!
//! The store keeps rounds and settings itself. All else is an [`Entry`], which is edited, or a log of
//! [`Line`]s, which only grows. Games and features declare those. One is named here only where an
//! earlier release's format names it.

mod damage;
mod disk;
mod entry;
mod export;
mod export_file;
mod fields;
mod finished;
mod history;
mod import;
mod key_value;
mod kind;
mod line;
mod log;
mod one_line;
mod open;
mod parked;
mod record;
mod record_json;
mod save;
mod settings;
mod slot;
mod state;
mod stored;
mod tally;
mod version_1;

pub mod hex;
#[cfg(test)]
pub mod in_memory;
#[cfg(test)]
pub mod tests;

pub use entry::{Entry, Kept, Merge, Text};
pub use export_file::{ImportError, LARGEST_FILE};
pub(crate) use fields::stored_as;
pub use history::History;
pub use import::Imported;
pub use key_value::{KeyValue, Refused};
pub use kind::{Kind, Work};
pub use line::Line;
pub use record::Record;
pub use save::{Outline, Replay, Replayed, Save};
pub(crate) use settings::switch;
pub use settings::{Setting, Settings, Shortcuts, Sound, Theme, Vibration};
pub use slot::Slot;
pub use state::Store;
pub use stored::Stored;
pub use tally::Tally;
