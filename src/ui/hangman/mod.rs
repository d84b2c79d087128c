//! Hangman.

mod board;
mod drawing;
mod game;
mod hints;
mod keyboard;
mod message;
mod options;
mod reducer;
#[cfg(test)]
mod tests;
mod tiles;
mod tools;
mod word_set;

pub use game::Hangman;
