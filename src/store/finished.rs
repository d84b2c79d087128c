//! How finished rounds are kept, so that tabs never overwrite each other and need no lock.
//!
//! Each key here is written once, under a random name, and never changed. A round first gets a
//! key of its own. Once there are many, they are copied into one pack and then removed. Two tabs
//! that do so at once leave duplicates, which merging drops.

use std::collections::HashSet;
use std::rc::Rc;

use super::disk::Survey;
use super::rider::Rider;
use super::{Record, Store};

pub(super) const FINISHED: &str = "finished:";
const SINGLE: &str = "finished:one:";
const PACK: &str = "finished:pack:";
/// The prefix that marks keys of version 1 in `keys_read`.
const OLD: &str = "old:";
const SINGLES_PER_PACK: usize = 64;

/// The finished rounds that one key holds.
#[derive(Default)]
pub(super) struct Lines {
    pub records: Vec<Record>,
    pub riders: Vec<Rider>,
}

impl Lines {
    pub fn of(records: &[Record]) -> Self {
        Self {
            records: records.into(),
            riders: Vec::new(),
        }
    }

    /// Returns the readable lines, and whether every line was readable.
    fn read(text: &str) -> (Self, bool) {
        let (mut lines, mut is_whole) = (Self::default(), !text.is_empty());
        let mut unread = text.as_bytes();
        while !unread.is_empty() {
            if let Some((record, rest)) = Record::read_line(unread) {
                lines.records.push(record);
                unread = rest;
                continue;
            }
            let line_end = unread.iter().position(|&byte| byte == b'\n');
            let (line, rest) = unread.split_at(line_end.map_or(unread.len(), |end| end + 1));
            let rider = Rider::read_line(line);
            is_whole &= rider.is_some();
            lines.riders.extend(rider);
            unread = rest;
        }
        (lines, is_whole)
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.riders.is_empty()
    }
}

impl Store {
    /// Takes in what other tabs have finished, under either version.
    pub(super) fn read_finished(&mut self, Survey { ours, old }: &Survey) {
        let is_finished = |key: &&String| key.starts_with(FINISHED);
        let old = old
            .iter()
            .filter(is_finished)
            .map(|key| [OLD, key].concat());
        let keys: HashSet<_> = ours
            .iter()
            .filter(is_finished)
            .cloned()
            .chain(old)
            .collect();
        self.singles = keys.iter().filter(|key| key.starts_with(SINGLE)).count();
        if !self.keys_read.is_subset(&keys) {
            self.forget_finished();
        }
        let unread: Vec<String> = keys.difference(&self.keys_read).cloned().collect();
        self.keys_read = keys;
        let mut runs = Vec::new();
        for key in unread {
            let Lines {
                mut records,
                mut riders,
            } = self.read_lines(&key);
            self.riders.append(&mut riders);
            records.sort_unstable();
            runs.push(records);
        }
        // Keys seldom overlap in time, so sorting the keys' lists puts nearly all records in order.
        // That makes the full sort in `merge` far quicker.
        runs.sort_unstable_by_key(|run| run.first().map(|record| record.at));
        let records = runs.concat();
        if !records.is_empty() {
            Rc::make_mut(&mut self.history).merge(records);
        }
    }

    pub(super) fn forget_finished(&mut self) {
        self.history = Rc::default();
        self.riders.clear();
        self.keys_read.clear();
    }

    /// The readable lines under a key. If any is unreadable, the readable ones get a new key and
    /// the old one is set aside. A key of version 1 stays as it is.
    fn read_lines(&mut self, key: &str) -> Lines {
        let old_key = key.strip_prefix(OLD);
        let Some(text) = old_key.map_or_else(|| self.disk.get(key), |key| self.disk.get_old(key))
        else {
            return Lines::default();
        };
        let (lines, is_whole) = Lines::read(&text);
        match old_key {
            _ if is_whole => {}
            Some(key) => self.adopt_once(key, &text),
            None => {
                self.write_pack(&lines);
                self.disk.set_aside(key);
            }
        }
        lines
    }

    /// Adds a round that has just ended, unless the history already has one with its id.
    pub fn record(&mut self, record: Record) {
        if self.history.find(record.id).is_some() {
            return;
        }
        Rc::make_mut(&mut self.history).push(record);
        self.write_lines(SINGLE, &Lines::of(&[record]));
        self.singles += 1;
        if self.singles >= SINGLES_PER_PACK {
            self.singles = 0;
            self.pack(&self.disk.keys(SINGLE));
        }
    }

    fn pack(&mut self, singles: &[String]) {
        let mut all = Lines::default();
        for key in singles {
            // Another tab's rounds must reach our history before their keys go.
            let mut lines = self.read_lines(key);
            all.records.append(&mut lines.records);
            all.riders.append(&mut lines.riders);
        }
        self.write_pack(&all);
        for key in singles {
            self.disk.remove(key);
            self.keys_read.remove(key);
        }
        self.riders.append(&mut all.riders);
        all.records.retain(|record| !self.history.holds(record));
        if !all.records.is_empty() {
            Rc::make_mut(&mut self.history).merge(all.records);
        }
    }

    /// Returns the new key, unless there was nothing to write.
    pub(super) fn write_pack(&mut self, lines: &Lines) -> Option<String> {
        (!lines.is_empty()).then(|| self.write_lines(PACK, lines))
    }

    fn write_lines(&mut self, kind: &str, lines: &Lines) -> String {
        let key = [kind, &self.disk.new_name()].concat();
        let mut text = String::new();
        lines
            .records
            .iter()
            .for_each(|record| record.write_line(&mut text));
        lines
            .riders
            .iter()
            .for_each(|rider| rider.write_line(&mut text));
        self.disk.set(&key, text);
        self.keys_read.insert(key.clone());
        key
    }
}
