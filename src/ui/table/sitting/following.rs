//! Keeping up with the date, other tabs and the options.

use super::Sitting;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::ui::table::TableGame;
use crate::ui::table::action::World;

impl<G: TableGame> Sitting<G> {
    /// After midnight, a round under way finishes as its own day's, at an address that a reload
    /// brings it back from.
    pub(super) fn follow_date(&mut self, world: &World<G::Round>) {
        if world.addressed == self.source || self.is_over() {
            return;
        }
        if !self.is_started() {
            self.move_to_addressed(world);
        } else if self.source.day() == Some(Day(world.today.0 - 1)) {
            self.onward = Some(Route::Yesterday(self.source.game()));
        }
    }

    pub(super) fn follow_other_tabs(&mut self, world: &World<G::Round>) {
        let is_overruled = self
            .save()
            .is_some_and(|ours| ours.is_overruled(&world.history));
        if is_overruled && self.source.day().is_some() {
            self.resume_or_deal(world);
        } else if let (Some(ours), Some(saved)) = (self.save(), self.saved(world))
            && ours.gives_way_to(&saved, &world.history)
        {
            if saved.id == ours.id {
                self.show_save(saved);
            } else {
                self.resume_or_deal(world);
            }
        }
    }

    /// Options apply at once to a free round with no move in it.
    pub(super) fn follow_options(&mut self, world: &World<G::Round>) {
        if let Some(save) = self
            .save()
            .filter(|_| self.source.is_free() && !self.is_started())
        {
            let mode = self.source.mode(&world.settings).unwrap_or(save.mode);
            if mode != save.mode || !G::suits(&save.round, &world.settings) {
                self.choose(mode, world);
            }
        }
    }
}
