//! High/Low. The player guesses, or in `reverse` the computer does.

mod board;
mod chips;
mod ending;
mod entry;
mod game;
mod message;
mod modes;
mod number_line;
mod options;
mod reducer;
mod remaining;
mod reverse;
mod review;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use ending::{HighLowEnding, ReverseEnding};
pub use game::HighLow;
pub use options::HighLowOptions;
pub use reducer::{Action, State};
pub use reverse::Reverse;
