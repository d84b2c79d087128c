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
mod practice;
mod reducer;
mod set_line;
mod summary;
#[cfg(test)]
mod tests;
mod tiles;
mod tools;

pub use board::Board;
pub use drawing::Picture;
pub use ending::{HangmanEnding, reveal};
pub use game::Hangman;
pub use keyboard::{Keyboard, size_class};
pub use message::tried;
pub use options::{HangmanOptions, pool_name};
pub use reducer::{Action, State};
pub use summary::Summary;
pub use tiles::Tiles;
