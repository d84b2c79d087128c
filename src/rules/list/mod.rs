//! Reads a pasted list as a table. `docs/sets.md` has the rules, with examples.
//!
//! Each part of a [`Layout`] is guessed unless the author has chosen it, and a guess that drops or
//! splits anything leaves a [`Notice`].

mod anki;
mod cells;
mod clue;
mod columns;
mod doubts;
mod draft;
pub mod file;
mod headings;
mod items;
mod layout;
mod markers;
mod notice;
mod quoted;
mod read;
mod separator;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub use draft::{Draft, Reading};
pub use layout::{Choices, CluesIn, Layout, Separator, WordsIn};
pub use notice::Notice;
pub use read::{MAX_TEXT, read_list};
pub use table::{Item, List, Problem, excerpt};
use write::write_list;
