//! What a game brings to its reducer.

use super::Source;
use crate::rules::countries::Lexicon;
use crate::rules::rps::Exchange;
use crate::store::{History, Mode, Save, Settings, Stored};
use crate::widgets::cue::Cue;

/// Implemented by what a game's board remembers beside its round, such as the text in a field.
/// That starts from its default with each round, and is not saved. Every method is pure.
pub trait TableGame: Clone + Default + PartialEq + 'static {
    type Round: Stored;
    /// What the player can do on the board.
    type Action: PartialEq + 'static;

    /// `None` only for a source that belongs to another game.
    fn deal(deal: &Deal<Self::Round>) -> Option<Self::Round>;

    /// Never called once the round is over.
    fn reduce(&mut self, round: &mut Self::Round, action: Self::Action);

    /// What the move between these sounds like. Never called for one that ends the round.
    fn cue(before: &Self::Round, after: &Self::Round) -> Cue;

    /// How long the board keeps the player waiting for what came of a move, if things may move.
    fn suspense_ms(_round: &Self::Round) -> u32 {
        0
    }

    /// A round with no move in it, as it would have been dealt in this language.
    fn translated(round: &Self::Round, _lexicon: &Lexicon) -> Self::Round {
        round.clone()
    }

    /// Whether a free round was dealt under these settings, as far as its mode doesn't tell. One
    /// that was not, and has no move in it, is dealt again.
    fn suits(_round: &Self::Round, _settings: &Settings) -> bool {
        true
    }
}

/// All that a new round may depend on.
pub struct Deal<'a, R> {
    pub source: &'a Source,
    pub mode: Mode,
    /// In a set of words, the place of the one to deal.
    pub place: usize,
    pub seed: u64,
    pub settings: &'a Settings,
    pub lexicon: &'a Lexicon,
    pub history: &'a History,
    /// The Mind Reader's.
    pub memory: &'a [Exchange],
    /// The round that it will replace.
    pub saved: Option<&'a Save<R>>,
}
