//! Rounds under way: one to a slot, saved after every move.

use super::json::Json;
use super::{Mode, Record, Save, Store};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::rng::digest;
use crate::rules::round::Round;
use crate::rules::rps::Opponent;

pub(super) const OPEN: &str = "open:";

/// Where a round is saved. Rounds in different slots never disturb each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Free(Game),
    Liar,
    Reverse,
    Daily(Day, Game),
    /// By the digest of the link's code.
    Link(u64),
}

impl Slot {
    pub(super) fn key(self) -> String {
        match self {
            Self::Free(game) => format!("{OPEN}{}", game.key()),
            Self::Liar => format!("{OPEN}liar"),
            Self::Reverse => format!("{OPEN}reverse"),
            Self::Daily(Day(day), game) => format!("{OPEN}daily-{day}-{}", game.key()),
            Self::Link(digest) => format!("{OPEN}link-{digest:x}"),
        }
    }

    /// The id for a round that is played only once: the same on every device, so that it also
    /// counts only once.
    pub fn fixed_id(self) -> u64 {
        digest(self.key().as_bytes())
    }

    fn fits(self, mode: Mode) -> bool {
        matches!(
            (self, mode),
            (Self::Free(Game::Hangman), Mode::Countries(_))
                | (Self::Free(Game::HighLow), Mode::Classic(_))
                | (Self::Free(Game::Rps), Mode::Against(_))
                | (Self::Liar, Mode::Liar)
                | (Self::Reverse, Mode::Reverse)
                | (Self::Link(_), Mode::OwnWords | Mode::Challenge(_))
        ) || matches!(self, Self::Daily(_, game) if mode == Mode::Daily(game))
    }
}

impl Store {
    /// The round in a slot, finished or not. An unreadable one is set aside.
    pub fn load(&mut self, slot: Slot) -> Option<Save> {
        let key = slot.key();
        let save = self.read_save(&key).filter(|save| slot.fits(save.mode));
        if save.is_none() {
            self.disk.set_aside(&key);
        }
        save
    }

    /// Whether the slot holds a round with a move in it, finished or not.
    pub fn is_begun(&self, slot: Slot) -> bool {
        self.read_save(&slot.key())
            .is_some_and(|save| save.round.started())
    }

    pub(super) fn read_save(&self, key: &str) -> Option<Save> {
        Save::from_json(&Json::parse(&self.disk.get(key)?).ok()?)
    }

    /// Whether some copy of this round has ended, here or elsewhere.
    pub fn has_ended(&self, save: &Save) -> bool {
        save.round.finished() || self.history.find(save.id).is_some()
    }

    /// Puts a round that was just dealt in its slot.
    pub fn deal(&mut self, slot: Slot, save: &Save) {
        self.disk.set(&slot.key(), save.to_text());
    }

    /// Saves the move from `before` to `after`, and counts the round if that ends it. Where
    /// another tab has overtaken this one, returns the copy to carry on with.
    pub fn save(&mut self, slot: Slot, before: &Save, after: &Save, now: u64) -> Option<Save> {
        let other = self.changed_elsewhere(slot, before);
        let rival = other.filter(|other| self.overtakes(other, after));
        let ended_first = rival.as_ref().is_some_and(|rival| rival.id == after.id);
        if let Some(record) = after.record(Record::next_time(self.history.records().last(), now))
            && !ended_first
        {
            self.record(record);
            if rival.is_some() {
                return None;
            }
        }
        if rival.is_none() {
            self.remember_throw(before, after);
            self.deal(slot, after);
            self.tidy_daily_slots(after);
        }
        rival
    }

    /// The copy that another tab has left in the slot, if this tab should show it instead.
    pub fn rival(&mut self, slot: Slot, shown: &Save) -> Option<Save> {
        let other = self.changed_elsewhere(slot, shown)?;
        let keeps_its_result = shown.round.finished() && other.id != shown.id;
        (self.overtakes(&other, shown) && !keeps_its_result).then_some(other)
    }

    /// Compares the text first, which spares each move the replay of its save.
    fn changed_elsewhere(&mut self, slot: Slot, known: &Save) -> Option<Save> {
        let unchanged = self.disk.get(&slot.key())? == known.to_text();
        if unchanged {
            return None;
        }
        self.load(slot)
            .filter(|saved| saved.to_text() != known.to_text())
    }

    /// Of two copies of one round, a finished one wins, then the one with more moves, then the
    /// one that was saved first. Another round takes over if it is under way or ours has ended.
    fn overtakes(&self, saved: &Save, ours: &Save) -> bool {
        if saved.id == ours.id {
            saved.round.finished() || (!ours.round.finished() && saved.step >= ours.step)
        } else {
            saved.round.under_way() || (!ours.round.finished() && self.has_ended(ours))
        }
    }

    fn remember_throw(&mut self, before: &Save, after: &Save) {
        if let (Round::Rps(before), Round::Rps(now)) = (&before.round, &after.round)
            && after.mode == Mode::Against(Opponent::MindReader)
        {
            self.remember(
                now.exchanges()
                    .get(before.exchanges().len()..)
                    .unwrap_or_default(),
            );
        }
    }

    /// When a daily round ends, drops the saves of earlier days that are over or were never begun.
    /// Their records hold all that is still shown of them.
    fn tidy_daily_slots(&mut self, just_played: &Save) {
        if just_played.day.is_some() && just_played.round.finished() {
            for key in self.disk.keys("open:daily-") {
                let is_spent = |save: Save| save.day < just_played.day && !save.round.under_way();
                if self.read_save(&key).is_some_and(is_spent) {
                    self.disk.remove(&key);
                }
            }
        }
    }
}
