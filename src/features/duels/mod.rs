//! Challenges: a link to the round just played, so that a friend can try the same puzzle.

mod comparison;
mod invitation;
mod page;
mod puzzles;
mod signature;
mod source;
#[cfg(test)]
mod tests;

pub use comparison::{comparison_card, standing};
pub use invitation::{InvitationCard, ending_with_invitation};
pub use page::Challenge;
pub use puzzles::ChallengeGame;
#[cfg(test)]
pub use signature::sign;
pub use signature::{Signer, is_own, use_signature};
