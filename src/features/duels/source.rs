//! A challenge as the source of one round.

use std::rc::Rc;

use super::puzzles::{ChallengeGame, is_liar};
use crate::link::{Link, Route};
use crate::rules::game::{Game, Variant};
use crate::rules::mode::Mode;
use crate::store::{History, Record, Save, Settings, Slot};
use crate::table::{Next, Source, World};

pub struct ChallengeRound {
    pub link: Rc<Link>,
    pub slot: Slot,
}

impl<G: ChallengeGame> Source<G> for ChallengeRound {
    fn slot(&self) -> Slot {
        self.slot
    }

    fn mode(&self, _: &Settings) -> Option<Mode> {
        Some(Mode::Challenge(G::GAME))
    }

    fn deal(
        &self,
        mode: Mode,
        _: Option<&Save<G::Round>>,
        world: &World<G>,
    ) -> Option<Save<G::Round>> {
        let round = G::accept(&self.link.shared, &world.lexicon)?;
        Some(Save::new(self.slot.fixed_id(), mode, round))
    }

    fn next(&self, _: &Save<G::Round>, _: &World<G>) -> Next<G::Round> {
        Next::Page(free_play(&self.link, G::GAME))
    }

    /// A challenge stays in its sender's language.
    fn follows_language(&self) -> bool {
        false
    }

    /// On the device that began the challenge, the round's record has the link's own id.
    fn counted<'a>(&self, history: &'a History) -> Option<&'a Record> {
        let original = history
            .find(self.link.id)
            .filter(|record| record.mode.game() == G::GAME);
        let counted = original.or_else(|| history.find(self.slot.fixed_id()));
        counted.filter(|_| self.slot != Slot::Unsaved)
    }
}

/// Where more rounds like the challenge's are played.
pub fn free_play(link: &Link, game: Game) -> Route {
    match is_liar(&link.shared) {
        true => Route::Variant(Variant::Liar),
        false => Route::Game(game),
    }
}
