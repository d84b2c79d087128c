//! Hangman.

mod board;
mod drawing;
mod ending;
mod game;
mod hand_in;
mod hints;
mod keyboard;
mod letters;
mod message;
mod options;
mod reducer;
mod set_line;
mod summary;
#[cfg(test)]
mod tests;
mod tiles;
mod tools;

pub use ending::HangmanEnding;
pub use game::Hangman;
pub use options::HangmanOptions;
pub use summary::Summary;
