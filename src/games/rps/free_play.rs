//! How free play begins a match against the opponent that the player chose.

use super::Memory;
use super::reducer::State;
use super::saved::MatchLength;
use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::rps::{Length, Match, Opponent, Progress};
use crate::store::{Save, Settings, Slot, Store};
use crate::table::{Source, World};

pub struct FreePlay;

impl Source<State> for FreePlay {
    fn slot(&self) -> Slot {
        Slot::Free(Game::Rps)
    }

    fn mode(&self, _: &Settings) -> Option<Mode> {
        None
    }

    fn deal(
        &self,
        mode: Mode,
        held: Option<&Save<Match>>,
        world: &World<State>,
    ) -> Option<Save<Match>> {
        let Mode::Against(opponent) = mode else {
            return None;
        };
        let length = chosen_length(opponent, &world.settings);
        let new_match = |memory| Match::new(opponent, length, world.seed, memory);
        let contest = match (opponent, held.filter(|save| save.mode == mode)) {
            // If the Mind Reader has already chosen its throw, a change of length keeps it.
            (Opponent::MindReader, Some(unplayed)) => Match::resume(Progress {
                length,
                ..unplayed.round.progress().clone()
            }),
            (Opponent::MindReader, None) => new_match(world.memory.clone()),
            (Opponent::Random | Opponent::Cheater, _) => new_match(Vec::new()),
        };
        Some(world.new_save(mode, contest))
    }

    fn suits(&self, contest: &Match, settings: &Settings) -> bool {
        contest.progress().length == chosen_length(contest.progress().opponent, settings)
    }

    fn on_saved(&self, store: &mut Store, before: &Save<Match>, after: &Save<Match>) {
        Memory::add_throws(store, &before.round, &after.round);
    }
}

fn chosen_length(opponent: Opponent, settings: &Settings) -> Length {
    let MatchLength(chosen) = settings.get();
    chosen.unwrap_or(opponent.usual_length())
}
