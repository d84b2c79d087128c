//! A sitting is one visit to a game's page. Its reducer is the one owner of the round: the game
//! plays the moves, and what comes between rounds is decided here, in the same way for all.

mod action;
mod dealing;
mod endings;
mod following;
mod hook;
mod steps;
#[cfg(test)]
pub mod test_tab;

pub use action::Step;
pub use hook::use_sitting;
pub use steps::{Scene, Sitting};
