//! A class's results on one set, collected from the links that pupils hand in.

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
pub use saved::{ClassResult, ClassSet, count_imported};
