//! Giving a round up, going on from its ending, and coming back to that.

use std::rc::Rc;

use super::Sitting;
use crate::link::Shared;
use crate::rules::playable::Playable;
use crate::store::Save;
use crate::table::action::World;
use crate::table::scene::{Remark, Scene};
use crate::table::{TableGame, onward};

impl<G: TableGame> Sitting<G> {
    /// A round with a move in it is given up only once the player has said so twice.
    pub(super) fn offer_to_give_up(&mut self, world: &World<G::Round>) {
        if self.is_started() && !self.is_over() {
            self.remark = Some(Remark::AsksToGiveUp);
        } else {
            self.give_up(world);
        }
    }

    /// Before any move, and in a game that can't be lost, there is nothing to lose.
    pub(super) fn give_up(&mut self, world: &World<G::Round>) {
        let Some(save) = self.save().filter(|_| !self.is_over()).cloned() else {
            return;
        };
        let mut round = save.round.clone();
        round.give_up();
        if save.round.started() && round.finished() {
            self.advance(save, round);
        } else {
            self.deal(world);
            self.remark = (!save.round.started()).then_some(Remark::Skipped);
        }
    }

    pub(super) fn again(&mut self, world: &World<G::Round>) {
        let Some(save) = self.save().filter(|_| self.is_over()).cloned() else {
            return;
        };
        match (self.source.shared(), self.source.day()) {
            (Some(Shared::Words(_)), _) => self.next_word(&save, world),
            (None, None) => self.resume_or_deal(world),
            _ => self.onward = Some(onward::from(&self.source, &world.history, world.today)),
        }
    }

    /// The latest ending that this sitting can go back to. In a set of words that is only the word
    /// before, and none in a retry, so that no player can see what is to come.
    pub(super) fn ending_behind(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        let ended = world.last_ended.clone()?;
        let is_behind = match (&self.scene, self.source.word_set()) {
            _ if self.is_over() => false,
            (Scene::Playing(save), Some(_)) => {
                let (restarts, _, done) = ended.progress.stage();
                (restarts, 0, done + 1) == save.progress.stage()
            }
            (_, set) => set.is_none(),
        };
        is_behind.then_some(ended)
    }

    pub(super) fn look_back(&mut self, world: &World<G::Round>) {
        if let Some(ended) = self.ending_behind(world) {
            self.show_save(ended);
        }
    }

    /// Notes what the table can offer beside the scene on it.
    pub(super) fn look_around(&mut self, world: &World<G::Round>) {
        self.can_look_back = self.ending_behind(world).is_some();
        let is_under_way = self
            .resumable(world)
            .is_some_and(|save| save.round.under_way());
        self.has_round_waiting = (self.is_over() && is_under_way) || self.parked(world).is_some();
    }
}
