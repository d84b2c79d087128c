//! Which number free play deals.

use super::reducer::State;
use crate::rules::game::{Game, Variant};
use crate::rules::high_low::{Puzzle, Round};
use crate::rules::mode::Mode;
use crate::store::{Save, Settings, Slot};
use crate::table::{Source, World};

#[derive(Clone, Copy, PartialEq)]
pub enum FreePlay {
    Classic,
    Liar,
}

impl Source<State> for FreePlay {
    fn slot(&self) -> Slot {
        match self {
            Self::Classic => Slot::Free(Game::HighLow),
            Self::Liar => Slot::Variant(Variant::Liar),
        }
    }

    fn mode(&self, settings: &Settings) -> Option<Mode> {
        Some(match self {
            Self::Classic => Mode::Classic(settings.get()),
            Self::Liar => Mode::Variant(Variant::Liar),
        })
    }

    fn deal(
        &self,
        mode: Mode,
        _: Option<&Save<Round>>,
        world: &World<State>,
    ) -> Option<Save<Round>> {
        let puzzle = match self {
            Self::Classic => Puzzle::deal(world.settings.get(), world.seed),
            Self::Liar => Puzzle::deal_liar(world.seed),
        };
        Some(world.new_save(mode, Round::new(puzzle)))
    }
}
