//! Which country free play deals.

use super::meetings::meetings;
use super::reducer::State;
use crate::rules::game::Game;
use crate::rules::hangman::{Pool, Puzzle, Round};
use crate::rules::mode::Mode;
use crate::store::{Save, Settings, Slot};
use crate::table::{Source, World};

pub struct FreePlay;

impl Source<State> for FreePlay {
    fn slot(&self) -> Slot {
        Slot::Free(Game::Hangman)
    }

    fn mode(&self, settings: &Settings) -> Option<Mode> {
        Some(Mode::Countries(settings.get()))
    }

    fn deal(
        &self,
        mode: Mode,
        held: Option<&Save<Round>>,
        world: &World<State>,
    ) -> Option<Save<Round>> {
        // A round that is replaced because the options changed doesn't count as skipped.
        let skipped =
            held.filter(|save| save.mode == mode && self.suits(&save.round, &world.settings));
        let skipped = skipped.and_then(|save| save.round.puzzle().country());
        let pool: Pool = world.settings.get();
        let country = pool.deal_instead_of(skipped, &meetings(&world.history), world.seed)?;
        let puzzle = Puzzle::of(country, world.settings.get()).spelt_in(&world.lexicon);
        Some(world.new_save(mode, Round::new(puzzle)))
    }

    fn suits(&self, round: &Round, settings: &Settings) -> bool {
        round.puzzle().chances == settings.get()
    }
}
