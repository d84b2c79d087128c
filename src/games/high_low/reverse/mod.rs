//! Reverse: the player thinks of a number, and the computer guesses it.

mod board;
mod choices;
mod game;
mod message;
pub(super) mod reducer;

pub use game::Reverse;
