//! Reads a pasted list as a table. `docs/sets.md` has the rules, with examples.
//!
//! Each part of a [`Layout`] is the author's choice, or else is guessed from the table's shape.
//! A guess returns the likely values, the likeliest first. If there are several, the author is asked.

mod anki;
mod cells;
mod columns;
mod draft;
pub mod file;
mod headings;
mod items;
mod layout;
mod lone_lines;
mod markers;
mod quoted;
mod read;
mod separator;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub use draft::{Draft, Reading};
pub use layout::{Choice, Choices, CluesIn, Layout, LoneLines, Separator, WordsIn};
pub use quoted::quoted;
pub use read::{MAX_TEXT, read_list};
pub use table::{Item, List, Notice, Problem, excerpt};
