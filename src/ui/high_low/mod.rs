//! High/Low. The player guesses, or in `reverse` the computer does.

mod board;
mod chips;
mod entry;
mod game;
mod message;
mod modes;
mod number_line;
mod reducer;
mod remaining;
mod reverse;
mod review;
#[cfg(test)]
mod tests;

pub use game::HighLow;
pub use reverse::Reverse;
