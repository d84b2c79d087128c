//! Rounds under way: one to a slot, saved after every move.

use super::save::{Outline, SaveJson};
use super::slot::OPEN;
use super::{Record, Save, Slot, Store, Stored};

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
    pub(super) fn load<R: Stored>(&mut self, slot: Slot) -> Option<Save<R>> {
        let save = self.peek(slot);
        if save.is_none() {
            self.set_aside(&slot.key());
        }
        save
    }

    pub(super) fn read_save<R: Stored>(&self, key: &str) -> Option<Save<R>> {
        Save::from_text(&self.disk.get(key)?)
    }

    /// Asks something of the slot's save. It is quick, as it replays no moves.
    pub fn outline<T>(&self, slot: Slot, ask: impl FnOnce(Outline) -> Option<T>) -> Option<T> {
        ask(SaveJson::outline(&self.disk.get(&slot.key())?)?)
    }

    /// Whether the slot holds a round with a move in it, finished or not.
    pub fn is_begun(&self, slot: Slot) -> bool {
        self.outline(slot, |save| Some(save.step > 0))
            .unwrap_or_default()
    }

    /// Drops the saves that `is_old` picks, unless they are under way.
    pub fn drop_saves(&mut self, is_old: impl Fn(&Outline) -> bool) {
        for key in self.disk.keys(OPEN) {
            let text = self.disk.get(&key).unwrap_or_default();
            if SaveJson::outline(&text)
                .is_some_and(|save| is_old(&save) && !save.is_open(&self.history))
            {
                self.disk.remove(&key);
            }
        }
    }

    /// Changes every save of a slot: its own, those that are parked, and its last ending. One for
    /// which `change` gives `None` is deleted.
    pub fn change_saves<R: Stored>(
        &mut self,
        slot: Slot,
        change: impl Fn(Save<R>) -> Option<Save<R>>,
    ) {
        self.load::<R>(slot);
        for key in [vec![slot.ended_key(), slot.key()], self.parked_in(slot)].concat() {
            match self.read_save(&key).map(&change) {
                Some(Some(save)) => self.disk.set(&key, save.to_text()),
                Some(None) => self.disk.discard(&key),
                None => {}
            }
        }
    }

    /// Puts a newly dealt or parked round in its slot.
    pub fn deal<R: Stored>(&mut self, slot: Slot, save: &Save<R>) {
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
