//! Every finished round, once, oldest first. Statistics, the atlas and streaks are all computed
//! from it, so merging two histories is all that two tabs or two devices need.

use std::collections::HashSet;

use super::{Mode, Record};
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::hangman::Meeting;
use crate::rules::outcome::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<Record>);

impl History {
    /// Where two copies of a round differ, the first in the order of records stays. So the
    /// result doesn't depend on the order of merging, or on how often it is done.
    pub(super) fn merge(&mut self, mut records: Vec<Record>) {
        self.0.append(&mut records);
        self.0.sort_unstable();
        let mut ids = HashSet::with_capacity(self.0.len());
        self.0.retain(|record| ids.insert(record.id));
    }

    /// Adds a round that is new, and later than all the others.
    pub(super) fn push(&mut self, record: Record) {
        self.0.push(record);
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    /// Whether this very copy of a round is here.
    pub(super) fn holds(&self, record: &Record) -> bool {
        self.0.binary_search(record).is_ok()
    }

    pub fn find(&self, id: u64) -> Option<&Record> {
        self.0.iter().rev().find(|record| record.id == id)
    }

    /// The rounds that were played on a country. Own words are never among them.
    pub fn meetings(&self) -> Vec<Meeting> {
        self.0.iter().filter_map(Record::meeting).collect()
    }

    /// That day's three, in the order of [`Game::DAILY`], as far as they are finished.
    pub fn daily(&self, day: Day) -> [Option<Record>; 3] {
        let mut three = [None; 3];
        for record in self.0.iter().filter(|record| record.day == Some(day)) {
            if let Some(place) = three.get_mut(record.mode.game() as usize) {
                place.get_or_insert(*record);
            }
        }
        three
    }

    /// The days whose three are all finished, in the order in which that happened.
    pub fn complete_days(&self) -> Vec<Day> {
        let mut begun: Vec<(Day, usize)> = Vec::new();
        let mut complete = Vec::new();
        for day in self.0.iter().filter_map(|record| record.day) {
            match begun.iter().rposition(|entry| entry.0 == day) {
                None => begun.push((day, 1)),
                Some(place) if begun[place].1 + 1 < Game::DAILY.len() => begun[place].1 += 1,
                Some(place) => complete.push(begun.remove(place).0),
            }
        }
        complete
    }
}

impl Record {
    pub(super) fn meeting(&self) -> Option<Meeting> {
        Some(Meeting {
            country: Country::from_code(self.country?)?,
            pool: match self.mode {
                Mode::Countries(pool) => Some(pool),
                _ => None,
            },
            won_unaided: self.outcome == Outcome::Won && !self.helped,
        })
    }
}
