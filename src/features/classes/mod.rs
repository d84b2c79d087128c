//! A class's results on one set, and the hand-ins that join them.

mod actions;
mod grid;
mod hand_in;
mod links;
mod page;
mod results;
mod saved;
#[cfg(test)]
mod tests;

pub use hand_in::HandInPage;
pub use links::ClassLinks;
pub use page::ClassPage;
