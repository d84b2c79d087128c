//! Rounds under way: one to a slot, saved after every move.

use super::save::SaveJson;
use super::{Record, Save, Slot, Store, Stored};
use crate::rules::sets::Progress;

impl Store {
    /// The round in a slot, finished or not, if it can be read.
    pub fn peek<R: Stored>(&self, slot: Slot) -> Option<Save<R>> {
        self.read_save(&slot.key())
            .filter(|save| slot.fits(save.mode))
    }

    /// The last round that was finished in this slot. Daily rounds and challenges keep none here.
    pub fn last_ended<R: Stored>(&self, slot: Slot) -> Option<Save<R>> {
        self.read_save::<R>(&slot.ended_key()).filter(|save| {
            slot.fits(save.mode) && save.round.finished() && !save.is_overruled(&self.history)
        })
    }

    /// Like [`Self::peek`], but moves an unreadable save aside, so that a write can't destroy it.
    pub fn load<R: Stored>(&mut self, slot: Slot) -> Option<Save<R>> {
        let save = self.peek(slot);
        if save.is_none() {
            self.clear_slot(slot);
        }
        save
    }

    pub fn read_save<R: Stored>(&self, key: &str) -> Option<Save<R>> {
        Save::from_text(&self.disk.get(key)?)
    }

    /// Whether the slot holds a round with a move in it, finished or not.
    pub fn is_begun(&self, slot: Slot) -> bool {
        let text = self.disk.get(&slot.key()).unwrap_or_default();
        SaveJson::outline(&text).is_some_and(|save| save.step > 0)
    }

    /// How far a set of words has got, once a move has been made at it.
    pub fn progress_in(&self, slot: Slot) -> Option<Progress> {
        let text = self.disk.get(&slot.key())?;
        let save = SaveJson::outline(&text)?;
        save.progress()
            .filter(|progress| save.step > 0 || !progress.earlier.is_empty())
    }

    /// Puts a newly dealt or parked round in its slot. If another tab has erased everything, a
    /// round without a move isn't written, so that storage stays empty until somebody plays.
    pub fn deal<R: Stored>(&mut self, slot: Slot, save: &Save<R>) {
        if self.is_blank && !save.round.started() {
            return;
        }
        self.load::<R>(slot);
        self.disk.set(&slot.key(), save.to_text());
        self.tidy_parked::<R>(slot, save.id);
    }

    /// Saves the move from `before` to `after`, and records the round if that ends it. If another
    /// tab is further ahead, returns that tab's save to carry on with.
    pub fn save<R: Stored>(
        &mut self,
        slot: Slot,
        before: &Save<R>,
        after: &Save<R>,
        now: u64,
    ) -> Option<Save<R>> {
        self.is_blank = false;
        // Nearly always the slot holds what this tab wrote last, and then nothing needs parsing.
        let is_ours = self.disk.get(&slot.key()) == Some(before.to_text());
        let theirs = if is_ours { None } else { self.load(slot) };
        let rival = theirs.filter(|saved| saved != before && saved.overtakes(after, &self.history));
        let ended_first = rival.as_ref().is_some_and(|rival| rival.id == after.id);
        if let Some(record) = after.record(0).filter(|_| !ended_first) {
            let at = self.date_next_round(now);
            self.record(Record { at, ..record });
            if !after.mode.is_played_once() {
                self.disk.set(&slot.ended_key(), after.to_text());
            }
            if rival.is_some() {
                return None;
            }
        }
        if rival.is_some() {
            return rival;
        }
        self.disk.set(&slot.key(), after.to_text());
        None
    }
}
