//! Every finished round, once, oldest first. Statistics, the atlas and streaks are all computed
//! from it, so merging two histories is all that two tabs or two devices need.

use super::{Mode, Record};
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::hangman::Meeting;
use crate::rules::outcome::Outcome;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Vec<Record>);

impl History {
    /// Where two copies of a round differ, the first in the order of records stays. So the
    /// result doesn't depend on the order of merging, or on how often it is done.
    pub(super) fn merge(&mut self, mut records: Vec<Record>) {
        records.append(&mut self.0);
        self.0 = sorted(records);
        drop_repeats(&mut self.0);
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
        let place = self.0.partition_point(|other| other.is_before(record));
        self.0
            .get(place)
            .is_some_and(|other| !record.is_before(other))
    }

    pub fn find(&self, id: u64) -> Option<&Record> {
        self.0.iter().rev().find(|record| record.id == id)
    }

    /// The rounds that were played on a country. Own words are never among them.
    pub fn meetings(&self) -> Vec<Meeting> {
        let meeting = |record: &Record| {
            Some(Meeting {
                country: Country::from_code(record.country?)?,
                pool: match record.mode {
                    Mode::Countries(pool) => Some(pool),
                    _ => None,
                },
                won_unaided: record.outcome == Outcome::Won && !record.helped,
            })
        };
        self.0.iter().filter_map(meeting).collect()
    }

    /// That day's three, in the order of [`Game::ALL`], as far as they are finished.
    pub fn daily(&self, day: Day) -> [Option<Record>; 3] {
        let mut three = [None; 3];
        for record in self.0.iter().filter(|record| record.day == Some(day)) {
            three[record.mode.game() as usize].get_or_insert(*record);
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
                Some(place) if begun[place].1 + 1 < Game::ALL.len() => begun[place].1 += 1,
                Some(place) => complete.push(begun.remove(place).0),
            }
        }
        complete
    }
}

/// A merge sort of the ascending runs that it finds. Every pack is one, so start-up has little to
/// do, and it is a fraction of the size of the standard sort.
fn sorted(mut records: Vec<Record>) -> Vec<Record> {
    loop {
        let (first, rest) = first_run(&records);
        if rest.is_empty() {
            return records;
        }
        let mut merged = Vec::with_capacity(records.len());
        let (mut left, mut rest) = (first, rest);
        while !left.is_empty() {
            let (right, after) = first_run(rest);
            merge_runs(left, right, &mut merged);
            (left, rest) = first_run(after);
        }
        records = merged;
    }
}

fn first_run(records: &[Record]) -> (&[Record], &[Record]) {
    let mut rest = records;
    while let [one, after @ ..] = rest {
        rest = after;
        if matches!(after, [next, ..] if next.is_before(one)) {
            break;
        }
    }
    records.split_at(records.len() - rest.len())
}

fn merge_runs(mut left: &[Record], mut right: &[Record], merged: &mut Vec<Record>) {
    while let ([one, left_rest @ ..], [other, right_rest @ ..]) = (left, right) {
        if other.is_before(one) {
            merged.push(*other);
            right = right_rest;
        } else {
            merged.push(*one);
            left = left_rest;
        }
    }
    merged.extend_from_slice(left);
    merged.extend_from_slice(right);
}

/// Keeps the first record of each id. Its table of places is a hash set that is quick to fill
/// and spares the download a second copy of `HashMap`.
fn drop_repeats(all: &mut Vec<Record>) {
    const EMPTY: u32 = u32::MAX;
    let mut table = vec![EMPTY; 2 * all.len() + 1];
    let (places, records) = (table.as_mut_slice(), all.as_mut_slice());
    let mut kept = 0;
    let mut next = 0;
    while next < records.len() {
        let id = records[next].id;
        let mut slot = (id.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as usize % places.len();
        while places[slot] != EMPTY && records[places[slot] as usize].id != id {
            slot = (slot + 1) % places.len();
        }
        if places[slot] == EMPTY {
            places[slot] = kept as u32;
            records[kept] = records[next];
            kept += 1;
        }
        next += 1;
    }
    all.truncate(kept);
}
