//! What a player can ask of the table, and what the table can say back.

use yew::AttrValue;

use crate::rules::mode::Mode;
use crate::widgets::words::Words;

/// Anything that the player or the page can ask for, except a move. Each game defines its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// "Give up" was pressed. The player is asked to confirm if the round has a move in it.
    OfferToGiveUp,
    GiveUp,
    PlayOn,
    /// Play a round of this mode.
    Choose(Mode),
    Again,
    /// Show the latest ending again, or go back from there.
    LookBack,
    Exit,
    WrongKey,
    /// Keep up with other tabs, the options and the date.
    Follow,
    /// The language has changed.
    Translate,
}

/// What an ending leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NextStep {
    /// The next round of a series.
    #[default]
    Onward,
    /// Another round, if the player likes.
    PlayAgain,
    /// Another round, from a choice of mode. "Rematch" skips the choice.
    ChooseAgain,
    /// Back to another round, which is still under way.
    BackToRound,
}

/// Something that the table has to tell the player, beside the game's own message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The last key was none of the options.
    WrongKey,
    /// This round replaces one that was given up before any move.
    Skipped,
    /// The player has pressed "Give up", and has yet to confirm it.
    AsksToGiveUp,
}

impl Remark {
    pub fn in_words(self, next_step: NextStep, words: &Words) -> Option<AttrValue> {
        match (self, next_step) {
            (Self::WrongKey, NextStep::Onward | NextStep::BackToRound) => Some(words.onward_keys()),
            (Self::WrongKey, _) => Some(words.again_keys(next_step == NextStep::ChooseAgain)),
            (Self::Skipped, _) => Some(words.skipped()),
            (Self::AsksToGiveUp, _) => None,
        }
    }
}
