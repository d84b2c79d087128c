//! What a game brings to its reducer.

use crate::rules::countries::Lexicon;
use crate::rules::game::Game;
use crate::store::{Store, Stored};
use crate::widgets::cue::Cue;

/// Implemented by what a game's board remembers beside its round, such as the text in a field.
/// That starts from its default with each round, and is not saved. Every method is pure.
pub trait TableGame: Clone + Default + PartialEq + 'static {
    const GAME: Game;

    type Round: Stored;
    /// What the player can do on the board.
    type Action: PartialEq + 'static;
    /// How one use of the board differs from another, or `()`.
    type Style: Clone + Default + PartialEq;
    /// What the game keeps from one round to the next, or `()`.
    type Memory: Default;

    /// Never called once the round is over.
    fn reduce(&mut self, round: &mut Self::Round, action: Self::Action);

    /// What the move between these sounds like. Never called for one that ends the round.
    fn cue(_before: &Self::Round, _after: &Self::Round) -> Cue {
        Cue::Plain
    }

    /// How long the board keeps the player waiting for what came of a move, if things may move.
    fn suspense_ms(_round: &Self::Round) -> u32 {
        0
    }

    /// A round with no move in it, as it would have been dealt in this language.
    fn translated(round: &Self::Round, _lexicon: &Lexicon) -> Self::Round {
        round.clone()
    }

    fn memory(_store: &Store) -> Self::Memory {
        Self::Memory::default()
    }
}
