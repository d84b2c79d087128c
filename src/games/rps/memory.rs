//! What the Mind Reader remembers between matches.

use std::ops::Range;

use super::Store;
use super::exchanges::{MOST_REMEMBERED, read_memory, write_exchanges};
use crate::rules::rps::Exchange;

pub const MEMORY: &str = "mind-reader";

/// Two memories with this many exchanges in a row in common are taken to record the same match.
const SAME_PLAY: usize = 5;

impl Store {
    /// The player's latest throws against the Mind Reader, oldest first.
    pub fn memory(&self) -> Vec<Exchange> {
        let read = self.disk.get(MEMORY).and_then(|text| read_memory(&text));
        read.unwrap_or_default()
    }

    pub fn remember(&mut self, latest: &[Exchange]) {
        if !latest.is_empty() {
            self.keep_memory(&[&self.memory(), latest].concat());
        }
    }

    /// Adds what another device remembers, and returns whether any of it was new.
    pub(super) fn take_in_memory(&mut self, theirs: &[Exchange]) -> bool {
        let ours = self.memory();
        let shared = longest_shared_run(&ours, theirs)
            .filter(|run| run.len() >= SAME_PLAY.min(theirs.len()));
        let shared = shared.unwrap_or(ours.len() - overlap(&ours, theirs)..ours.len());
        let merged = [&ours[..shared.start], theirs, &ours[shared.end..]].concat();
        let is_new = latest(&merged) != ours;
        if is_new {
            self.keep_memory(&merged);
        }
        is_new
    }

    fn keep_memory(&mut self, memory: &[Exchange]) {
        if self.memory().is_empty() {
            // An empty memory may be an unreadable one. Keep a copy before overwriting it.
            self.disk.set_aside(MEMORY);
        }
        self.disk.set(MEMORY, write_exchanges(latest(memory)));
    }
}

fn latest(memory: &[Exchange]) -> &[Exchange] {
    &memory[memory.len().saturating_sub(MOST_REMEMBERED)..]
}

/// How many exchanges at the end of `earlier` are also the start of `later`.
pub(super) fn overlap(earlier: &[Exchange], later: &[Exchange]) -> usize {
    let fits = |&count: &usize| earlier.ends_with(&later[..count]);
    (0..=later.len()).rfind(fits).unwrap_or_default()
}

/// Where in `ours` is the longest sequence of exchanges that `theirs` has too.
fn longest_shared_run(ours: &[Exchange], theirs: &[Exchange]) -> Option<Range<usize>> {
    let run = |start: usize, other: usize| {
        let pairs = ours[start..].iter().zip(&theirs[other..]);
        start..start + pairs.take_while(|(a, b)| a == b).count()
    };
    (0..ours.len())
        .flat_map(|start| (0..theirs.len()).map(move |other| run(start, other)))
        .max_by_key(Range::len)
}
