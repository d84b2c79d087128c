//! Every finished round, once, oldest first. Statistics, the atlas and streaks are all computed
//! from it, so merging two histories is all that two tabs or two devices need.

use std::collections::HashSet;

use super::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<Record>);

impl History {
    /// Adds records, keeping one copy of each round: a copy that isn't late if there is one, and
    /// then the earliest. So the result doesn't depend on the order of merging, or on how often it
    /// is done.
    pub(super) fn merge(&mut self, mut records: Vec<Record>) {
        // At start-up there are none here yet, so this way round copies nothing.
        records.append(&mut self.0);
        self.0 = records;
        self.0.sort_unstable();
        let mut ids = HashSet::with_capacity(self.0.len());
        for is_late in [false, true] {
            self.0
                .retain(|record| record.timing.is_late() != is_late || ids.insert(record.id));
        }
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

    /// The rounds that ended before `result`, and the history's own copy of `result` if it has one.
    pub fn before<'a>(&'a self, result: &'a Record) -> (&'a [Record], &'a Record) {
        match self.0.iter().rposition(|record| record.id == result.id) {
            Some(place) => (&self.0[..place], &self.0[place]),
            None => (&self.0, result),
        }
    }

    pub fn find(&self, id: u64) -> Option<&Record> {
        self.0.iter().rev().find(|record| record.id == id)
    }
}
