//! Each game's round as JSON: its puzzle, then its moves.

mod any;
mod hangman;
mod high_low;
mod reverse;
mod rps;
mod stored;

pub(super) use hangman::{read_move, write_move};
pub use stored::Stored;
