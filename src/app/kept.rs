//! Which game's rules can check a save, for export and import.

use crate::rules::game::{Game, Variant};
use crate::rules::mode::Mode;
use crate::rules::{hangman, high_low, rps};
use crate::store::{Replay, Replayed};

pub const REPLAY: Replay = Replay(|mode, text| match (mode, mode.game()) {
    (Mode::Variant(variant), _) => match variant {
        Variant::Liar => Replayed::of::<high_low::Round>(text),
        Variant::Reverse => Replayed::of::<high_low::Reverse>(text),
    },
    (_, Game::Hangman) => Replayed::of::<hangman::Round>(text),
    (_, Game::HighLow) => Replayed::of::<high_low::Round>(text),
    (_, Game::Rps) => Replayed::of::<rps::Match>(text),
});
