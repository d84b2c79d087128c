//! Hangman.

mod board;
mod drawing;
mod ending;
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

pub use ending::HangmanEnding;
pub use game::Hangman;
pub use options::HangmanOptions;
pub use word_set::Summary;
