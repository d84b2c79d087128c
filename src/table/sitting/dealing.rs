//! Which round comes to the table: the one that was left there, or a new one.

use std::rc::Rc;

use super::Sitting;
use crate::rules::playable::Playable;
use crate::rules::rng::Rng;
use crate::rules::sets::Progress;
use crate::store::{Mode, Save};
use crate::table::action::World;
use crate::table::scene::Scene;
use crate::table::{Deal, Source, TableGame};

impl<G: TableGame> Sitting<G> {
    /// What our slot holds, or is about to.
    pub(super) fn saved(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        let unsaved = self.unsaved.last().map(|change| &change.after);
        unsaved.or(world.saved.as_ref()).cloned()
    }

    /// The same, unless it is spent.
    pub(super) fn resumable(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        let counted = self.source.counted(&world.history);
        self.saved(world).filter(|save| match self.source {
            Source::Daily(..) | Source::Link(_) | Source::Trial(_) => counted
                .is_none_or(|counted| save.record(0).is_some_and(|ours| ours.agrees_with(counted))),
            Source::Two(_) | Source::Teams(_) => false,
            Source::Free(_) | Source::Liar | Source::Reverse => !save.has_ended(&world.history),
        })
    }

    /// The round that waits for our slot, unless it has just been put there.
    pub(super) fn parked(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        let held = self.saved(world).map(|save| save.id);
        world
            .parked
            .clone()
            .filter(|parked| Some(parked.id) != held)
    }

    pub(super) fn resume_or_deal(&mut self, world: &World<G::Round>) {
        let offers_choice = self.source.mode(&world.settings).is_none();
        let resumable = self
            .resumable(world)
            .filter(|save| save.round.started() || !offers_choice);
        match (resumable, self.parked(world)) {
            (Some(save), parked) if save.round.started() || parked.is_none() => {
                self.show_save(save)
            }
            (_, Some(parked)) => self.put_down((*parked).clone()),
            (_, None) => match self.source.counted(&world.history) {
                Some(&record) => self.show(Scene::Settled(record)),
                None => self.deal(world),
            },
        }
    }

    pub(super) fn deal(&mut self, world: &World<G::Round>) {
        let mode = self.source.mode(&world.settings);
        match mode.and_then(|mode| self.new_save(mode, self.fresh_progress(world), world)) {
            Some(save) => self.put_down(save),
            None => self.show(Scene::Choosing),
        }
    }

    pub(super) fn new_save(
        &self,
        mode: Mode,
        progress: Progress,
        world: &World<G::Round>,
    ) -> Option<Save<G::Round>> {
        let round = G::deal(&Deal {
            source: &self.source,
            mode,
            place: self
                .attempt(&progress)
                .map_or(Some(0), |attempt| attempt.place())?,
            seed: world.seed,
            settings: &world.settings,
            lexicon: &world.lexicon,
            history: &world.history,
            memory: &world.memory,
            saved: self.resumable(world).as_deref(),
        })?;
        let id = if mode.is_played_once() {
            self.source.slot().fixed_id()
        } else {
            Rng::new(!world.seed).next_u64()
        };
        Some(Save {
            day: self.source.day(),
            progress,
            ..Save::new(id, mode, round)
        })
    }

    pub(super) fn choose(&mut self, mode: Mode, world: &World<G::Round>) {
        // Another tab may have begun a round since this one offered the choice.
        if let Some(begun) = self.resumable(world).filter(|save| save.round.started()) {
            self.show_save(begun);
        } else if let Some(save) = self.new_save(mode, Progress::default(), world) {
            self.put_down(save);
        }
    }
}
