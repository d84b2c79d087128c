//! The log of finished rounds, which this tab holds in memory as its history.
//!
//! The history is sorted by the times at which rounds ended, so those must follow the order of play
//! even when the device's clock is wrong.

use std::rc::Rc;

use super::record::LATEST;
use super::{Line, Record, Store};
use crate::rules::rng::digest;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// 1 January 2026. Nobody played before it, so a clock that says otherwise is the one that is wrong.
const EARLIEST: u64 = 1_767_225_600_000;
/// If rounds dated in the future span more than this, their dates are right and the clock is slow.
const LONGEST_SLIP_MS: u64 = 7 * DAY_MS;
/// But a jump this far ahead, after rounds with believable dates, means that the clock was fast.
const LEAP_MS: u64 = 90 * DAY_MS;

impl Store {
    /// Takes in the keys that are new since the last look. A key never gains a line.
    pub(super) fn read_finished(&mut self) {
        let mut keys = self.disk.keys(Record::KEY);
        keys.retain(|key| self.keys_read.insert(digest(key.as_bytes())));
        // Keys seldom overlap in time, so putting them in order mostly leaves the whole history in
        // order, which is far quicker than sorting it.
        let mut runs: Vec<Vec<Record>> = Vec::new();
        for key in keys {
            let mut run = self.lines_under(&key);
            run.sort_unstable();
            runs.insert(
                runs.partition_point(|other| other.first() < run.first()),
                run,
            );
        }
        let mut records = runs.concat();
        records.retain(|record| !self.history.holds(record));
        if !records.is_empty() {
            Rc::make_mut(&mut self.history).merge(records);
        }
    }

    /// Adds a round that has just ended, unless a copy of it ended first.
    pub(super) fn record(&mut self, record: Record) {
        if self.history.find(record.id).is_none() {
            Rc::make_mut(&mut self.history).push(record);
            self.append(&[record]);
        }
    }

    /// Now, or just after the last round if that is later.
    pub(super) fn date_next_round(&mut self, now: u64) -> u64 {
        let now = now.min(LATEST - 1);
        self.bring_back_from_the_future(now);
        let last = self.history.records().last();
        last.map_or(now, |last| now.max(last.at + 1))
            .min(LATEST - 1)
    }

    /// Moves rounds that a fast clock dated in the future to just before now. Merging keeps the
    /// earlier of two copies, so the corrected ones replace the old ones everywhere.
    fn bring_back_from_the_future(&mut self, now: u64) {
        let records = self.history.records();
        let (sound, ahead) =
            records.split_at(records.partition_point(|record| record.at <= now + DAY_MS));
        let (Some(first), Some(last)) = (ahead.first(), ahead.last()) else {
            return;
        };
        let has_leapt = !sound.is_empty() && first.at > now + LEAP_MS;
        if now < EARLIEST || (last.at - first.at > LONGEST_SLIP_MS && !has_leapt) {
            return;
        }
        let start = sound
            .last()
            .map_or(0, |last| last.at + 1)
            .max(now - ahead.len() as u64);
        let redated = |(at, record): (u64, &Record)| Record { at, ..*record };
        let mended: Vec<_> = (start..).zip(ahead).map(redated).collect();
        self.append(&mended);
        Rc::make_mut(&mut self.history).merge(mended);
    }
}
