//! A player's own words: sets and their limits, a pupil's way through one, and what a
//! class hands in.

mod attempt;
mod class;
mod fault;
mod set;
mod starters;
pub mod text;

pub use attempt::{Attempt, Grade, Progress};
pub use class::{Class, Filed, HandIn, MAX_NAME, MAX_TYPED, Pupil};
pub use fault::Fault;
pub use set::{Activity, Drawing, Entry, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet};
pub use starters::{emoji_for, picture_for, starters};
pub use text::{is_playable, tidy};
