//! The places where rounds are saved.

use crate::rules::daily::Day;
use crate::rules::game::{Game, Variant};
use crate::rules::mode::Mode;
use crate::rules::rng::digest;

pub(super) const OPEN: &str = "open:";
pub(super) const ENDED: &str = "ended:";
pub(super) const PARKED: &str = "parked:";

/// Where a round is saved. Rounds in different slots never disturb each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Free(Game),
    Variant(Variant),
    Daily(Day, Game),
    /// A challenge or a set, by its link's id.
    Link(u64),
    /// For a round that is only tried out. It is never written.
    Unsaved,
}

impl Slot {
    pub(super) fn name(self) -> String {
        match self {
            Self::Free(game) => game.key().into(),
            Self::Variant(variant) => variant.key().into(),
            Self::Daily(Day(day), game) => format!("daily-{day}-{}", game.key()),
            Self::Link(digest) => format!("link-{digest:x}"),
            Self::Unsaved => "nowhere".into(),
        }
    }

    pub(super) fn key(self) -> String {
        [OPEN, &self.name()].concat()
    }

    /// The key that keeps the slot's last finished round, even after another is dealt.
    pub(super) fn ended_key(self) -> String {
        [ENDED, &self.name()].concat()
    }

    /// The id for a round that is played only once: the same on every device, so that it also
    /// counts only once.
    pub fn fixed_id(self) -> u64 {
        digest(self.key().as_bytes())
    }

    /// Whether it is for free play, where there is always another round to deal.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Free(_) | Self::Variant(_))
    }

    pub(super) fn fits(self, mode: Mode) -> bool {
        match mode {
            Mode::Countries(_) | Mode::Classic(_) | Mode::Against(_) => {
                self == Self::Free(mode.game())
            }
            Mode::Variant(variant) => self == Self::Variant(variant),
            Mode::Daily(game) => matches!(self, Self::Daily(_, its) if its == game),
            Mode::OwnWords | Mode::Challenge(_) => matches!(self, Self::Link(_)),
        }
    }
}
