//! The log of finished tests.

use crate::rules::learn::Score;
use crate::store::{Line, Store};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TestLine {
    /// Which test it was, by its subject's key.
    pub test: String,
    /// Its attempt's seed.
    pub seed: u64,
    pub score: Score,
}

/// "europe/capital 5f0e1d2c3b4a6978 41 45 212000".
impl Line for TestLine {
    const KEY: &'static str = "tests:";

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split_ascii_whitespace();
        let line = Self {
            test: fields.next()?.into(),
            seed: u64::from_str_radix(fields.next()?, 16).ok()?,
            score: Score {
                right: fields.next()?.parse().ok()?,
                count: fields.next()?.parse().ok()?,
                time: fields.next()?.parse().ok()?,
            },
        };
        (fields.next().is_none() && line.score.right <= line.score.count).then_some(line)
    }

    fn write(&self, out: &mut String) {
        let (Self { test, seed, .. }, Score { right, count, time }) = (self, self.score);
        *out += &format!("{test} {seed:x} {right} {count} {time}\n");
    }
}

/// Each attempt once, even one that was finished on two devices.
pub fn scores(store: &Store) -> Vec<TestLine> {
    let mut lines: Vec<TestLine> = store.lines();
    lines.dedup_by_key(|line| line.seed);
    lines
}
