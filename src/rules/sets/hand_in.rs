//! What a pupil hands in.

use super::{Activity, Entry, Grade};
use crate::rules::rng::digest;

/// The most characters in a pupil's or a friend's name.
pub const MAX_NAME: usize = 30;
/// The most characters in an answer that a pupil types.
pub const MAX_TYPED: usize = 60;

/// One pupil's results on one set.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    /// The seed of the attempt.
    pub attempt: u64,
    /// In the set's own order.
    pub grades: Vec<Grade>,
    pub activity: Activity,
    /// What was typed for each word that was missed at first, in the same order. Hangman has none.
    pub typed: Vec<String>,
}

impl Pupil {
    /// Identifies this name with these first results. Results are stored under it.
    pub fn id(&self) -> u64 {
        let mut bytes = self.attempt.to_le_bytes().to_vec();
        bytes.extend(self.grades.iter().map(|grade| match grade {
            Grade::Found(misses) => *misses,
            Grade::FoundOnRetry | Grade::Missed => u8::MAX,
            Grade::NotAsked => u8::MAX - 1,
        }));
        bytes.extend(self.name.to_lowercase().bytes());
        digest(&bytes)
    }

    /// It is the same for every hand-in of one attempt, under any name. An attempt that was begun
    /// with the first release has no seed, so there the name has to serve.
    pub fn attempt_id(&self) -> u64 {
        match self.attempt {
            0 => self.id(),
            seed => seed,
        }
    }

    /// It is greater for a later hand-in of the same attempt.
    pub fn progress(&self) -> usize {
        self.asked() + self.found_on_retry()
    }

    pub fn asked(&self) -> usize {
        self.count(|grade| grade != Grade::NotAsked)
    }

    /// Whether this grade is right first time. Hangman expects some wrong letters, but in a lesson
    /// a word that needed a hint doesn't count.
    pub fn is_right(&self, grade: Grade) -> bool {
        matches!(grade, Grade::Found(helps) if helps == 0 || self.activity == Activity::Hangman)
    }

    pub fn found_at_first(&self) -> usize {
        self.grades.iter().filter(|&&it| self.is_right(it)).count()
    }

    pub fn found_on_retry(&self) -> usize {
        self.count(|grade| grade == Grade::FoundOnRetry)
    }

    fn count(&self, holds: fn(Grade) -> bool) -> usize {
        self.grades.iter().filter(|&&grade| holds(grade)).count()
    }

    /// Each word's grade, with what was typed for it. That is empty unless it was missed.
    pub fn answers(&self) -> impl Iterator<Item = (Grade, &str)> {
        let mut typed = self.typed.iter();
        self.grades.iter().map(move |&grade| {
            let typed = grade.is_miss().then(|| typed.next()).flatten();
            (grade, typed.map_or("", String::as_str))
        })
    }
}

/// Tells a word from the others of its set, in any version, without saying what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WordKey(pub [u8; 3]);

impl WordKey {
    /// Two bytes of the word's digest, and one of its clue's. With no clue, its first letter serves.
    pub fn of(Entry { word, clue, .. }: &Entry) -> Self {
        let word = word.to_lowercase();
        let mut first = [0; 4];
        let beside = match clue.as_str() {
            "" => word
                .chars()
                .next()
                .unwrap_or_default()
                .encode_utf8(&mut first),
            clue => clue,
        };
        let [low, high, ..] = digest(word.as_bytes()).to_le_bytes();
        Self([low, high, digest(beside.as_bytes()) as u8])
    }

    pub fn is_same_word(self, other: Self) -> bool {
        self.0[..2] == other.0[..2]
    }

    /// Whether one may be the other with its spelling mended.
    pub fn may_be_respelt(self, other: Self) -> bool {
        self.0[2] == other.0[2]
    }
}

/// One version of a set, as far as a hand-in tells of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Version {
    /// The id of its link.
    pub id: u64,
    /// It is the same for all versions of the set.
    pub family: u64,
    pub title: String,
    /// One for each word. Hand-ins of the second release have none.
    pub keys: Vec<WordKey>,
    /// Only those hand-ins have the words themselves, unless they were too long.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub set: Version,
    pub pupil: Pupil,
}
