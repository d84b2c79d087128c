//! A class's results on one set, and the hand-ins that join them.

mod actions;
mod grid;
mod hand_in;
mod page;
mod results;

pub use hand_in::HandInPage;
pub use page::ClassPage;
