//! A player's own words for Hangman: the limits on a set, and lists as people paste them.

mod cells;
mod fault;
mod item;
mod layout;
mod list;
mod set;
#[cfg(test)]
mod tests;
mod text;

pub use fault::Fault;
pub use list::{Problem, read_list, write_list};
pub use set::{Drawing, Entry, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet};
pub use text::{is_playable, tidy};
