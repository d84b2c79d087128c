//! The way through a set of words: the next one, a retry, and a fresh start for the next player.

use std::rc::Rc;

use crate::games::hangman::State;
use crate::rules::hangman::Round;
use crate::rules::mode::Mode;
use crate::rules::outcome::Outcome;
use crate::rules::playable::Playable;
use crate::rules::sets::{Activity, Attempt, Progress, Pupil, WordSet};
use crate::store::{Settings, Slot};
use crate::table::{Next, Scene, Source, Step};

type Save = crate::store::Save<Round>;
type Sitting = crate::table::Sitting<State>;
type World = crate::table::World<State>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetCommand {
    StartAgain,
    /// Go back to the attempt that `StartAgain` replaced.
    UndoStart,
    RetryMissed,
    /// Leave the rest of a retry, and go back to the summary.
    EndRetry,
}

#[derive(Clone)]
pub struct SetWords {
    pub set: Rc<WordSet>,
    pub slot: Slot,
}

impl Source<State> for SetWords {
    fn slot(&self) -> Slot {
        self.slot
    }

    fn mode(&self, _: &Settings) -> Option<Mode> {
        Some(Mode::OwnWords)
    }

    fn deal(&self, _: Mode, held: Option<&Save>, world: &World) -> Option<Save> {
        let fresh = Progress {
            restarts: held.map_or(0, next_restart),
            seed: world.seed,
            ..Progress::default()
        };
        self.word_at(fresh, world)
    }

    fn next(&self, ended: &Save, world: &World) -> Next<Round> {
        Next::Round(self.after(ended, world))
    }

    fn follows_language(&self) -> bool {
        false
    }

    fn is_series(&self) -> bool {
        true
    }

    fn is_complete(&self, save: &Save) -> bool {
        Attempt::at(&self.set, &save.progress).is_over()
    }

    /// Once its attempt has ended or given way to another, a word's answer must not show.
    fn may_reopen(&self, ended: &Save, held: &Save) -> bool {
        let pass = |save: &Save| (save.progress.restarts, save.progress.retries);
        pass(ended) == pass(held) && !self.is_complete(held)
    }

    /// Only the previous word can be shown, and none in a retry, so that no answer is given away.
    fn may_look_back(&self, ended: &Save, shown: Option<&Save>) -> bool {
        let (restarts, _, done) = ended.progress.stage();
        shown.is_some_and(|shown| shown.progress.stage() == (restarts, 0, done + 1))
    }
}

impl SetWords {
    pub fn step(&self, command: SetCommand) -> Step<State> {
        let words = self.clone();
        Box::new(move |sitting, world| match command {
            SetCommand::StartAgain => start_again(sitting, world),
            SetCommand::UndoStart => undo_start(sitting, world),
            SetCommand::RetryMissed => words.retry_missed(sitting, world),
            SetCommand::EndRetry => words.end_retry(sitting, world),
        })
    }

    /// What could be handed in now.
    pub fn results(&self, save: &Save) -> Pupil {
        let progress = match save.round.finished() && !self.is_complete(save) {
            true => progress_after(save),
            false => save.progress.clone(),
        };
        Pupil {
            name: String::new(),
            attempt: progress.seed,
            grades: Attempt::at(&self.set, &progress).grades,
            activity: Activity::Hangman,
            typed: Vec::new(),
        }
    }

    /// `None` past the last word.
    fn word_at(&self, progress: Progress, world: &World) -> Option<Save> {
        let puzzle = self
            .set
            .puzzle(Attempt::at(&self.set, &progress).place()?)?;
        Some(Save {
            progress,
            ..world.new_save(Mode::OwnWords, Round::new(puzzle))
        })
    }

    /// The next word's save. After the last word, that word's save with its result added.
    fn after(&self, ended: &Save, world: &World) -> Save {
        let progress = progress_after(ended);
        let next = self.word_at(progress.clone(), world);
        next.unwrap_or_else(|| Save {
            progress,
            ..ended.clone()
        })
    }

    /// Begins a retry, unless another tab has already begun one or started the set again.
    fn retry_missed(&self, sitting: &mut Sitting, world: &World) {
        let Scene::Summary { save, .. } = &sitting.scene else {
            return;
        };
        let mut progress = save.progress.clone();
        progress.retries = progress.retries.saturating_add(1);
        let held = sitting.saved(world);
        if let Some(further) = held.filter(|held| held.progress != save.progress) {
            sitting.show_save(further);
        } else if let Some(next) = self.word_at(progress, world) {
            sitting.replace_save(next);
        }
    }

    /// Ends a retry early. The words that are left stay missed.
    fn end_retry(&self, sitting: &mut Sitting, world: &World) {
        let Some(save) = sitting
            .saved(world)
            .filter(|save| save.progress.retries > 0)
        else {
            return;
        };
        let mut save = match save.round.finished() {
            true => self.after(&save, world),
            false => (*save).clone(),
        };
        while !self.is_complete(&save) {
            save.progress.earlier.push(None);
        }
        sitting.replace_save(save);
    }
}

fn progress_after(ended: &Save) -> Progress {
    let is_found = ended.round.outcome() == Some(Outcome::Won);
    let mut progress = ended.progress.clone();
    progress
        .earlier
        .push(is_found.then_some(ended.round.misses()));
    progress
}

/// Each attempt has a higher count of restarts, so it wins over earlier ones in other tabs.
fn next_restart(held: &Save) -> u32 {
    held.progress.restarts.saturating_add(1)
}

/// Starts again without asking, since that can be undone until the first move.
fn start_again(sitting: &mut Sitting, world: &World) {
    let earlier = sitting.replaced.take().or_else(|| sitting.saved(world));
    sitting.deal(world);
    sitting.replaced = earlier.filter(|save| save.is_begun());
}

fn undo_start(sitting: &mut Sitting, world: &World) {
    let untouched = sitting.saved(world).filter(|save| !save.is_begun());
    if let Some((earlier, untouched)) = sitting.replaced.take().zip(untouched) {
        let mut save = (*earlier).clone();
        save.progress.restarts = next_restart(&untouched);
        sitting.replace_save(save);
    }
}
