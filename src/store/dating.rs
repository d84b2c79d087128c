//! Chooses the end time of a finished round. The history is sorted by these times, so they must
//! follow the order of play even when the device's clock is wrong.

use std::rc::Rc;

use super::finished::Lines;
use super::record::LATEST;
use super::{Record, Store};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// 1 January 2026. Nobody played before it, so a clock that says otherwise is the one that is wrong.
const EARLIEST: u64 = 1_767_225_600_000;
/// If rounds dated in the future span more than this, their dates are right and the clock is slow.
const LONGEST_SLIP_MS: u64 = 7 * DAY_MS;
/// But a jump this far ahead, after rounds with believable dates, means that the clock was fast.
const LEAP_MS: u64 = 90 * DAY_MS;

impl Store {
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
        let mut mended = Lines::default();
        for (at, record) in (start..).zip(ahead) {
            mended.records.push(Record { at, ..*record });
            for rider in self
                .riders
                .iter_mut()
                .filter(|rider| (rider.id, rider.at) == (record.id, record.at))
            {
                rider.at = at;
                mended.riders.push(rider.clone());
            }
        }
        self.write_pack(&mended);
        Rc::make_mut(&mut self.history).merge(mended.records);
    }
}
