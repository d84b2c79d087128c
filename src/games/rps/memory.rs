//! What the Mind Reader remembers between matches.

use std::ops::Range;

use super::exchanges::{MOST_REMEMBERED, read_exchanges, write_exchanges};
use super::saved::LastReport;
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::rules::rps::{Exchange, Match, Opponent, Progress};
use crate::store::{Entry, Kept, Merge, Save, Slot, Store, Text};

/// Two memories with this many exchanges in a row in common are taken to record the same match.
const SAME_PLAY: usize = 5;

/// The player's latest throws against the Mind Reader, oldest first.
#[derive(Debug, Default, PartialEq)]
pub struct Memory(pub Vec<Exchange>);

impl Text for Memory {
    fn read(text: &str) -> Option<Self> {
        Some(Self::latest_of(&read_exchanges(text)?))
    }

    fn write(&self, _changed: u64) -> String {
        write_exchanges(&self.0)
    }
}

impl Entry for Memory {
    const KEY: &'static str = "mind-reader";
    const IS_WORK: bool = false;

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The other device's throws go where the two memories overlap, or else at the end.
    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        let (ours, theirs) = (&ours.value.0, &theirs.value.0);
        let shared =
            longest_shared_run(ours, theirs).filter(|run| run.len() >= SAME_PLAY.min(theirs.len()));
        let shared = shared.unwrap_or(ours.len() - overlap(ours, theirs)..ours.len());
        let joined = [&ours[..shared.start], theirs, &ours[shared.end..]].concat();
        Merge::Joined(Self::latest_of(&joined))
    }
}

impl Memory {
    pub fn of(store: &Store) -> Self {
        store.get("").unwrap_or_default()
    }

    /// Whether there is anything for [`Self::forget`] to clear.
    pub fn is_any(store: &Store) -> bool {
        !Self::of(store).0.is_empty() || !store.ids::<LastReport>("").is_empty()
    }

    fn latest_of(exchanges: &[Exchange]) -> Self {
        Self(exchanges[exchanges.len().saturating_sub(MOST_REMEMBERED)..].into())
    }

    /// Adds the throws that were made between two saves of a match.
    pub fn add_throws(store: &mut Store, before: &Match, after: &Match) {
        if after.progress().opponent == Opponent::MindReader
            && let Some(new) = after.exchanges().get(before.exchanges().len()..)
        {
            let all = [&Self::of(store).0, new].concat();
            store.put("", &Self::latest_of(&all), 0);
        }
    }

    /// Clears the memory, the last report, and the copies of it that the latest matches hold.
    pub fn forget(store: &mut Store) {
        store.delete::<Self>("");
        store.delete::<LastReport>("");
        store.change_saves(Slot::Free(Game::Rps), |save: Save<Match>| {
            match save.round.progress().opponent {
                Opponent::MindReader => (!save.round.finished()).then(|| forgetful(&save)),
                _ => Some(save),
            }
        });
    }
}

fn forgetful(save: &Save<Match>) -> Save<Match> {
    let (progress, is_started) = (save.round.progress().clone(), save.round.started());
    let round = Match::resume(Progress {
        memory: Vec::new(),
        // A first throw that nobody has seen was chosen from the memory alone.
        on_table: progress.on_table.filter(|_| is_started),
        ..progress
    });
    let mut after = save.advanced(round);
    if !is_started {
        // A step above zero would make the match look begun.
        after.step = 0;
    }
    after
}

/// How many exchanges at the end of `earlier` are also the start of `later`.
fn overlap(earlier: &[Exchange], later: &[Exchange]) -> usize {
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
