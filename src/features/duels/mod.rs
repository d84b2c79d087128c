//! Duels: two friends take turns at one of the games, and send each turn as a link.
//!
//! The store owns a duel, and each step changes it there, so two tabs can't disagree. Its rounds of
//! Hangman and High/Low are played in a [`Sitting`](crate::table::Sitting), as any others are.

mod address;
mod challenge;
mod comparison;
mod habits;
mod list;
mod menu_row;
mod name;
mod opening;
mod puzzles;
mod replay;
mod round;
mod saved;
mod sending;
mod setting;
mod signature;
mod source;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod throws;
mod verdict;

pub use challenge::Challenge;
pub use comparison::{comparison_card, standing};
pub use menu_row::DuelsRow;
pub use name::{SenderName, use_sender_name};
pub use opening::page;
#[cfg(test)]
pub use signature::sign;
pub use signature::{Signer, is_own, use_signature};
