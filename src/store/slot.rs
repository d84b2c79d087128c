//! The places where rounds are saved.

use super::Mode;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::rng::digest;

pub(super) const OPEN: &str = "open:";
pub(super) const ENDED: &str = "ended:";

/// Where a round is saved. Rounds in different slots never disturb each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Free(Game),
    Liar,
    Reverse,
    Daily(Day, Game),
    /// By the link's id.
    Link(u64),
    /// For a trial, and for two sides, who have keys of their own. It is never written.
    Nowhere,
}

impl Slot {
    pub(super) fn name(self) -> String {
        match self {
            Self::Free(game) => game.key().into(),
            Self::Liar => "liar".into(),
            Self::Reverse => "reverse".into(),
            Self::Daily(Day(day), game) => format!("daily-{day}-{}", game.key()),
            Self::Link(digest) => format!("link-{digest:x}"),
            Self::Nowhere => "nowhere".into(),
        }
    }

    pub(super) fn key(self) -> String {
        [OPEN, &self.name()].concat()
    }

    /// Where its latest finished round stays once another has been dealt.
    pub(super) fn ended_key(self) -> String {
        [ENDED, &self.name()].concat()
    }

    /// The id for a round that is played only once: the same on every device, so that it also
    /// counts only once.
    pub fn fixed_id(self) -> u64 {
        digest(self.key().as_bytes())
    }

    pub(super) fn fits(self, mode: Mode) -> bool {
        matches!(
            (self, mode),
            (Self::Free(Game::Hangman), Mode::Countries(_))
                | (Self::Free(Game::HighLow), Mode::Classic(_))
                | (Self::Free(Game::Rps), Mode::Against(_))
                | (Self::Liar, Mode::Liar)
                | (Self::Reverse, Mode::Reverse)
                | (Self::Link(_), Mode::OwnWords | Mode::Challenge(_))
        ) || matches!(self, Self::Daily(_, game) if mode == Mode::Daily(game))
    }
}
