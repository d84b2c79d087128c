//! One player's way through a set: the order of its words, and how each went.
//!
//! The first pass has every word. Each retry is a further pass over those that are still missed.

use strum::IntoStaticStr;

use super::WordSet;
use crate::rules::rng::Rng;

/// What an attempt is computed from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// How often the set was started again.
    pub restarts: u32,
    /// Identifies the attempt, and shuffles its words.
    pub seed: u64,
    pub retries: u32,
    /// For each word played so far, in order: its misses if it was found, or else `None`.
    pub earlier: Vec<Option<u8>>,
}

impl Progress {
    /// A key for comparing progress: a later restart, retry or word makes it greater.
    pub fn stage(&self) -> (u32, u32, usize) {
        (self.restarts, self.retries, self.earlier.len())
    }
}

/// How a word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Found in the first pass, with this many misses in Hangman, or hints in a lesson.
    Found(u8),
    #[strum(serialize = "retried")]
    FoundOnRetry,
    Missed,
    /// The set was handed in before it had reached this word.
    NotAsked,
}

impl Grade {
    /// The grade's name in the style sheets.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether it wasn't found at the first try.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::FoundOnRetry | Self::Missed)
    }

    /// One character a grade, for links and storage: the misses, `r` for a retry, `x` for missed or
    /// `-` for not asked.
    pub fn write_all(grades: &[Self]) -> String {
        let letter = |grade: &Self| match *grade {
            Self::Found(misses) => char::from(b'0' + misses.min(9)),
            Self::FoundOnRetry => 'r',
            Self::Missed => 'x',
            Self::NotAsked => '-',
        };
        grades.iter().map(letter).collect()
    }

    /// Reads what [`Self::write_all`] writes. `None` if it is empty or invalid.
    pub fn read_all(letters: &str) -> Option<Vec<Self>> {
        let grade = |letter| match letter {
            b'0'..=b'9' => Some(Self::Found(letter - b'0')),
            b'r' => Some(Self::FoundOnRetry),
            b'x' => Some(Self::Missed),
            b'-' => Some(Self::NotAsked),
            _ => None,
        };
        let grades: Vec<_> = letters.bytes().map(grade).collect::<Option<_>>()?;
        (!grades.is_empty()).then_some(grades)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Each word's grade, in the set's own order.
    pub grades: Vec<Grade>,
    /// The words of this pass in the order of play, as indexes into the set.
    pub pass: Vec<usize>,
    /// How many of those have been played.
    pub done: usize,
}

impl Attempt {
    pub fn at(set: &WordSet, progress: &Progress) -> Self {
        let mut attempt = Self {
            grades: vec![Grade::NotAsked; set.entries.len()],
            pass: order(set, progress.seed),
            done: 0,
        };
        let mut retries = 0;
        for &result in &progress.earlier {
            if attempt.is_over() && retries < progress.retries {
                attempt.retry();
                retries += 1;
            }
            let Some(place) = attempt.place() else { break };
            attempt.grades[place] = match result {
                Some(misses) if retries == 0 => Grade::Found(misses),
                Some(_) => Grade::FoundOnRetry,
                None => Grade::Missed,
            };
            attempt.done += 1;
        }
        if attempt.is_over() && retries < progress.retries {
            attempt.retry();
        }
        attempt
    }

    fn retry(&mut self) {
        self.pass
            .retain(|&place| self.grades[place] == Grade::Missed);
        self.done = 0;
    }

    /// The index in the set of the current or next word. `None` once the pass is over.
    pub fn place(&self) -> Option<usize> {
        self.pass.get(self.done).copied()
    }

    pub fn is_over(&self) -> bool {
        self.place().is_none()
    }

    pub fn is_at_last_word(&self) -> bool {
        self.done + 1 == self.pass.len()
    }

    pub fn found(&self) -> usize {
        let is_found = |grade: &&Grade| matches!(grade, Grade::Found(_) | Grade::FoundOnRetry);
        self.grades.iter().filter(is_found).count()
    }
}

/// The order of the words. A save holds only the seed, so this shuffle must never change.
fn order(set: &WordSet, seed: u64) -> Vec<usize> {
    let mut places: Vec<usize> = (0..set.entries.len()).collect();
    if set.is_shuffled {
        Rng::new(seed).shuffle(&mut places);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::Grade::{Found, FoundOnRetry, Missed};
    use super::*;
    use crate::rules::alphabet::Alphabet;
    use crate::rules::sets::Entry;

    fn set(size: usize, is_shuffled: bool) -> WordSet {
        WordSet {
            is_shuffled,
            ..WordSet::new("", Alphabet::ENGLISH, vec![Entry::new("cat", ""); size])
        }
    }

    fn after(retries: u32, earlier: &[Option<u8>]) -> Attempt {
        let progress = Progress {
            retries,
            earlier: earlier.into(),
            ..Progress::default()
        };
        Attempt::at(&set(3, false), &progress)
    }

    #[test]
    fn a_retry_plays_only_the_missed_words_and_keeps_the_first_results() {
        let first = [None, Some(2), None];
        assert!(after(0, &first).is_over());
        assert_eq!(after(1, &first).pass, [0, 2]);

        let second = [None, Some(2), None, Some(0), None];
        assert_eq!(after(1, &second).grades, [FoundOnRetry, Found(2), Missed]);
        assert!(after(1, &second).is_over());
        assert_eq!(after(2, &second).place(), Some(2));
    }

    #[test]
    fn a_seed_gives_its_own_order_for_good() {
        assert_eq!(order(&set(6, true), 1), [2, 4, 3, 5, 1, 0]);
        assert_ne!(order(&set(6, true), 2), order(&set(6, true), 1));
        assert_eq!(order(&set(3, false), 1), [0, 1, 2]);
    }

    #[test]
    fn any_progress_gives_a_place_in_the_set_or_its_end() {
        let mut rng = Rng::new(3);
        for _ in 0..2_000 {
            let (set, played) = (set(1 + rng.below(5), true), rng.below(20));
            let progress = Progress {
                restarts: 0,
                seed: rng.next_u64(),
                retries: rng.pick(&[0, 1, 3, u32::MAX]).unwrap(),
                earlier: (0..played)
                    .map(|_| rng.pick(&[None, Some(1)]).unwrap())
                    .collect(),
            };
            let attempt = Attempt::at(&set, &progress);
            assert!(
                attempt
                    .place()
                    .is_none_or(|place| matches!(attempt.grades[place], Missed | Grade::NotAsked))
            );
        }
    }
}
