//! Giving up a round, going on from its ending, and showing that ending again.

use std::rc::Rc;

use super::steps::{Scene, Sitting};
use crate::rules::playable::Playable;
use crate::store::Save;
use crate::table::{Next, Remark, TableGame, World};

impl<G: TableGame> Sitting<G> {
    /// Asks the player to confirm if the round has a move in it. Otherwise gives up at once.
    pub(super) fn offer_to_give_up(&mut self, world: &World<G>) {
        if self.is_started() && !self.is_over() {
            self.table.remark = Some(Remark::AsksToGiveUp);
        } else {
            self.give_up(world);
        }
    }

    /// Before any move, or in a game that can't be lost, this just deals again.
    pub(super) fn give_up(&mut self, world: &World<G>) {
        let Some(save) = self.shown().filter(|_| !self.is_over()).cloned() else {
            return;
        };
        let mut round = save.round.clone();
        round.give_up();
        if save.round.started() && round.finished() {
            self.advance(save, round);
        } else {
            self.deal(world);
            self.table.remark = (!save.round.started()).then_some(Remark::Skipped);
        }
    }

    pub(super) fn again(&mut self, world: &World<G>) {
        let Some(save) = self.shown().filter(|_| self.is_over()).cloned() else {
            return;
        };
        match self.source.next(&save, world) {
            Next::Another => self.resume_or_deal(world),
            Next::Page(route) => self.onward = Some(route),
            Next::Round(next) => {
                match self.saved(world).filter(|held| held.id != save.id) {
                    Some(further) => self.show_save(further),
                    None => self.replace_save(next),
                }
                if let Scene::Summary { came_from, .. } = &mut self.scene {
                    *came_from = Some(save);
                }
            }
        }
    }

    /// A series that was left on its last ending opens on its summary.
    pub(super) fn close_finished_series(&mut self, world: &World<G>) {
        if let Some(save) = self.shown().filter(|_| self.is_over())
            && let Next::Round(next) = self.source.next(save, world)
            && self.source.is_complete(&next)
        {
            self.replace_save(next);
        }
    }

    /// The latest ending that this sitting can go back to.
    fn ending_behind(&self, world: &World<G>) -> Option<Rc<Save<G::Round>>> {
        let ended = world.last_ended.clone().filter(|_| !self.is_over());
        ended.filter(|ended| {
            self.source
                .may_look_back(ended, self.shown().map(Rc::as_ref))
        })
    }

    pub(super) fn look_back(&mut self, world: &World<G>) {
        if let Some(covered) = self.covered.take() {
            self.show(covered);
            self.follow_other_tabs(world);
        } else if let Some(ended) = self.ending_behind(world) {
            let covered = self.scene.clone();
            self.show_save(ended);
            self.covered = Some(covered);
        }
    }

    /// Works out whether to offer "Last result", and whether another round is waiting.
    pub(super) fn update_offers(&mut self, world: &World<G>) {
        self.can_look_back = self.ending_behind(world).is_some();
        let is_under_way = self
            .resumable(world)
            .is_some_and(|save| save.round.under_way());
        self.has_round_waiting = (self.is_over() && is_under_way) || self.parked(world).is_some();
    }
}
