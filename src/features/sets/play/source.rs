//! The way through a set of words: the next one, a retry, and a fresh start for the next player.

use super::Sitting;
use crate::rules::outcome::Outcome;
use crate::rules::playable::Playable;
use crate::rules::sets::{Attempt, Progress};
use crate::store::Save;
use crate::table::TableGame;
use crate::table::action::World;
use crate::table::scene::Scene;

impl<G: TableGame> Sitting<G> {
    /// `None` outside a set.
    pub(super) fn attempt(&self, progress: &Progress) -> Option<Attempt> {
        Some(Attempt::at(self.source.word_set()?, progress))
    }

    /// Its count of restarts puts it ahead of every earlier attempt, wherever those meet.
    pub(super) fn fresh_progress(&self, world: &World<G::Round>) -> Progress {
        let restarts = self
            .saved(world)
            .map(|save| save.progress.restarts.saturating_add(1));
        let fresh = Progress {
            restarts: restarts.unwrap_or_default(),
            seed: world.seed,
            ..Progress::default()
        };
        self.source
            .word_set()
            .map_or_else(Progress::default, |_| fresh)
    }

    pub(super) fn next_word(&mut self, finished: &Save<G::Round>, world: &World<G::Round>) {
        match self.saved(world).filter(|save| save.id != finished.id) {
            Some(further) => self.show_save(further),
            None => self.put_down(self.after(finished, world)),
        }
        if let Scene::Summary {
            save,
            shows_answers,
        } = &mut self.scene
        {
            *shows_answers = save.progress.seed == finished.progress.seed;
        }
    }

    /// The next word's save. After the last word, its own with its result added.
    fn after(&self, finished: &Save<G::Round>, world: &World<G::Round>) -> Save<G::Round> {
        let [misses, _] = finished.round.figures();
        let mut progress = finished.progress.clone();
        progress
            .earlier
            .push((finished.round.outcome() == Some(Outcome::Won)).then_some(misses));
        let next = self.new_save(finished.mode, progress.clone(), world);
        next.unwrap_or_else(|| Save {
            progress,
            ..finished.clone()
        })
    }

    /// Whether a word's attempt has ended or given way since, so that its answer must not show.
    pub(super) fn is_kept_back(&self, ended: &Save<G::Round>, world: &World<G::Round>) -> bool {
        self.saved(world).is_some_and(|saved| {
            let is_over = self
                .attempt(&saved.progress)
                .is_some_and(|attempt| attempt.is_over());
            is_over
                || (saved.progress.restarts, saved.progress.retries)
                    != (ended.progress.restarts, ended.progress.retries)
        })
    }

    /// An attempt that was left on its last word's ending is finished, and keeps that answer too.
    pub(super) fn close_finished_set(&mut self, world: &World<G::Round>) {
        if let Some(save) = self.save().filter(|_| self.is_over()).cloned()
            && self
                .attempt(&save.progress)
                .is_some_and(|attempt| attempt.is_at_last_word())
        {
            self.put_down(self.after(&save, world));
        }
    }

    /// Another tab may have begun a retry, or the next player's attempt.
    pub(super) fn retry_missed(&mut self, world: &World<G::Round>) {
        let Scene::Summary { save, .. } = &self.scene else {
            return;
        };
        let mut progress = save.progress.clone();
        progress.retries = progress.retries.saturating_add(1);
        if let Some(further) = self
            .saved(world)
            .filter(|saved| saved.progress != save.progress)
        {
            self.show_save(further);
        } else if let Some(next) = self.new_save(save.mode, progress, world) {
            self.put_down(next);
        }
    }

    /// The words that are left stay missed.
    pub(super) fn end_retry(&mut self, world: &World<G::Round>) {
        let Some(save) = self.saved(world).filter(|save| save.progress.retries > 0) else {
            return;
        };
        let mut save = match save.round.finished() {
            true => self.after(&save, world),
            false => (*save).clone(),
        };
        while self
            .attempt(&save.progress)
            .is_some_and(|attempt| !attempt.is_over())
        {
            save.progress.earlier.push(None);
        }
        self.put_down(save);
    }

    /// It asks nothing, since it can be undone until the first move.
    pub(super) fn start_set_again(&mut self, world: &World<G::Round>) {
        let earlier = self.set_aside.take().or_else(|| self.saved(world));
        self.deal(world);
        self.set_aside = earlier.filter(|save| save.is_begun());
    }

    pub(super) fn undo_start(&mut self, world: &World<G::Round>) {
        let is_untouched = self.saved(world).is_some_and(|save| !save.is_begun());
        if let Some(earlier) = self.set_aside.take().filter(|_| is_untouched) {
            let mut save = (*earlier).clone();
            save.progress.restarts = self.fresh_progress(world).restarts;
            self.put_down(save);
        }
    }
}
