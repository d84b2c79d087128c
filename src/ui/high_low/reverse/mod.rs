//! Reverse: the player thinks of a number, and the computer guesses it.

mod board;
mod game;
pub(super) mod reducer;

pub use game::Reverse;
