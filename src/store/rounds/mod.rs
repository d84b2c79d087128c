//! Each game's round as JSON: its puzzle, then its moves.

mod any;
mod hangman;
mod high_low;
mod reverse;
mod rps;
mod stored;

pub use stored::Stored;
