//! How finished rounds are kept, so that tabs never overwrite each other and need no lock.
//!
//! Each key here is written once, under a random name, and never changed. A round first gets a
//! key of its own. Once there are many, they are copied into one pack and then removed. Two tabs
//! that do so at once leave duplicates, which merging drops.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Record, Store};

const FINISHED: &str = "finished:";
const SINGLE: &str = "finished:one:";
const PACK: &str = "finished:pack:";
const SINGLES_PER_PACK: usize = 64;

impl Store {
    /// Takes in what other tabs have finished, or erased. It writes only to mend damage.
    pub fn catch_up(&mut self) {
        let keys = self.disk.survey(FINISHED);
        self.singles = keys.iter().filter(|key| key.starts_with(SINGLE)).count();
        let keys = HashSet::from_iter(keys);
        if !self.keys_read.is_subset(&keys) {
            self.history = Rc::default();
            self.keys_read.clear();
        }
        let unread: Vec<String> = keys.difference(&self.keys_read).cloned().collect();
        self.keys_read = keys;
        let mut runs: Vec<_> = unread.iter().map(|key| self.read_records(key)).collect();
        // Keys seldom overlap in time, so this mostly leaves the whole history in order, which is
        // far quicker than sorting it.
        runs.iter_mut().for_each(|run| run.sort_unstable());
        runs.sort_unstable_by_key(|run| run.first().map(|record| record.at));
        let records = runs.concat();
        if !records.is_empty() {
            Rc::make_mut(&mut self.history).merge(records);
        }
    }

    /// The readable rounds under a key. If any is unreadable, the readable ones get a
    /// new key and the old one is set aside.
    fn read_records(&mut self, key: &str) -> Vec<Record> {
        let mut records = Vec::new();
        let Some(text) = self.disk.get(key) else {
            return records;
        };
        let mut damaged = text.is_empty();
        let mut unread = text.as_bytes();
        while !unread.is_empty() {
            unread = match Record::read_line(unread) {
                Some((record, rest)) => {
                    records.push(record);
                    rest
                }
                None => {
                    damaged = true;
                    let line_end = unread.iter().position(|&byte| byte == b'\n');
                    line_end.map_or(&[], |end| &unread[end + 1..])
                }
            };
        }
        if damaged {
            if !records.is_empty() {
                self.write_pack(&records);
            }
            self.disk.set_aside(key);
        }
        records
    }

    /// Adds a round that has just ended, unless a copy of it ended first.
    pub(super) fn record(&mut self, record: Record) {
        if self.history.find(record.id).is_some() {
            return;
        }
        Rc::make_mut(&mut self.history).push(record);
        self.write_records(SINGLE, &[record]);
        self.singles += 1;
        if self.singles >= SINGLES_PER_PACK {
            self.singles = 0;
            self.pack(&self.disk.keys(SINGLE));
        }
    }

    fn pack(&mut self, singles: &[String]) {
        let mut records = Vec::new();
        for key in singles {
            // Another tab's rounds must reach our history before their keys go.
            records.append(&mut self.read_records(key));
        }
        if !records.is_empty() {
            self.write_pack(&records);
        }
        for key in singles {
            self.disk.remove(key);
            self.keys_read.remove(key);
        }
        records.retain(|record| !self.history.holds(record));
        if !records.is_empty() {
            Rc::make_mut(&mut self.history).merge(records);
        }
    }

    /// Returns the new key.
    pub(super) fn write_pack(&mut self, records: &[Record]) -> String {
        self.write_records(PACK, records)
    }

    fn write_records(&mut self, kind: &str, records: &[Record]) -> String {
        let key = format!("{kind}{:x}", self.names.next_u64());
        let mut text = String::new();
        for record in records {
            record.write_line(&mut text);
        }
        self.disk.set(&key, text);
        self.keys_read.insert(key.clone());
        key
    }
}
