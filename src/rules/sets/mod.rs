//! A player's own words: sets and their limits, a pupil's way through one, and what a
//! class hands in.

mod attempt;
mod fault;
mod hand_in;
mod set;
mod starters;
pub mod text;

pub use attempt::{Attempt, Grade, Progress};
pub use fault::Fault;
pub use hand_in::{HandIn, MAX_NAME, MAX_TYPED, Pupil, Version, WordKey};
pub use set::{Activity, Drawing, Entry, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet};
pub use starters::{emoji_for, is_starter, picture_for, starters};
pub use text::{is_playable, tidy};
