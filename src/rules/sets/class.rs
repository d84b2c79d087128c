//! What pupils hand in, and what a class's results add up to.

use std::cmp::Reverse;

use super::{Activity, Grade};
use crate::rules::rng::digest;

/// The most characters in a pupil's or a friend's name.
pub const MAX_NAME: usize = 30;
/// The most characters in an answer that a pupil types.
pub const MAX_TYPED: usize = 60;
const MOST_HARDEST: usize = 10;

/// One pupil's results on one set.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    /// The seed of the attempt.
    pub attempt: u64,
    /// In the set's own order.
    pub grades: Vec<Grade>,
    pub activity: Activity,
    /// In the same order, what was typed for each word that was missed. Hangman has none.
    pub typed: Vec<String>,
}

/// What opening a hand-in changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filed {
    New,
    /// The same attempt, after a retry or more practice.
    Improved,
    Known,
}

impl Pupil {
    /// Identifies a pupil's attempt. A retry keeps the id. A restart or a namesake gets another.
    pub fn id(&self) -> u64 {
        let mut bytes = self.attempt.to_le_bytes().to_vec();
        // The first release gave attempts no seed. Practice's first results grow from day to day.
        if self.activity != Activity::Practise {
            bytes.extend(self.grades.iter().map(|grade| match grade {
                Grade::Found(misses) => *misses,
                Grade::FoundOnRetry | Grade::Missed | Grade::NotAsked => u8::MAX,
            }));
        }
        bytes.extend(self.name.to_lowercase().bytes());
        digest(&bytes)
    }

    /// It is greater for a later hand-in of the same attempt.
    pub fn progress(&self) -> usize {
        match self.activity {
            Activity::Hangman | Activity::Test => self.found_on_retry(),
            Activity::Practise => self.found_on_retry() + self.asked(),
        }
    }

    pub fn asked(&self) -> usize {
        let asked = self.grades.iter().filter(|&&it| it != Grade::NotAsked);
        asked.count()
    }

    /// What was typed for the word at this index, if it was missed.
    pub fn typed_for(&self, place: usize) -> Option<&str> {
        let typed = self.typed.get(place)?;
        (!typed.is_empty()).then_some(typed)
    }

    pub fn found_at_first(&self) -> usize {
        let found = self
            .grades
            .iter()
            .filter(|grade| matches!(grade, Grade::Found(_)));
        found.count()
    }

    pub fn found_on_retry(&self) -> usize {
        let found = self
            .grades
            .iter()
            .filter(|&&grade| grade == Grade::FoundOnRetry);
        found.count()
    }
}

/// A pupil's results, with enough of the set to show them on any device.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    /// The id of the set's link.
    pub set: u64,
    pub title: String,
    /// The word for each grade. It is empty if the words would make the link too long.
    pub words: Vec<String>,
    pub pupil: Pupil,
}

/// All that was handed in for one set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The id of the set's link.
    pub set: u64,
    pub title: String,
    /// The set's words. It is empty until a hand-in includes them.
    pub words: Vec<String>,
    pub pupils: Vec<Pupil>,
}

impl Class {
    pub fn word_count(&self) -> usize {
        let counts = self.pupils.iter().map(|pupil| pupil.grades.len());
        counts.max().unwrap_or_default()
    }

    /// How many pupils didn't find a word at their first try, and the misses of those who did.
    pub fn trouble(&self, place: usize) -> (usize, usize) {
        let grades = self
            .pupils
            .iter()
            .filter_map(|pupil| pupil.grades.get(place));
        grades.fold((0, 0), |(failed, misses), grade| match *grade {
            Grade::Found(more) => (failed, misses + usize::from(more)),
            Grade::FoundOnRetry | Grade::Missed => (failed + 1, misses),
            Grade::NotAsked => (failed, misses),
        })
    }

    /// The indexes of the hardest words, hardest first. If 10 pupils missed the hardest word at
    /// their first try, these are the words missed by 6 or more.
    pub fn hardest(&self) -> Vec<usize> {
        let places = 0..self.word_count();
        let mut ranked: Vec<_> = places
            .map(|place| (Reverse(self.trouble(place)), place))
            .collect();
        ranked.sort_unstable();
        let worst = ranked
            .first()
            .map_or(0, |(Reverse((failed, _)), _)| *failed);
        let hard = ranked
            .iter()
            .take_while(|(Reverse((failed, _)), _)| 2 * failed > worst);
        hard.map(|&(_, place)| place).take(MOST_HARDEST).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{Found, FoundOnRetry, Missed, NotAsked};
    use super::*;

    fn pupil(name: &str, grades: &[Grade]) -> Pupil {
        Pupil {
            name: name.into(),
            attempt: 1,
            grades: grades.into(),
            activity: Activity::Hangman,
            typed: Vec::new(),
        }
    }

    fn hardest(rows: &[&[Grade]]) -> Vec<usize> {
        let class = Class {
            pupils: rows.iter().map(|grades| pupil("", grades)).collect(),
            ..Class::default()
        };
        class.hardest()
    }

    #[test]
    fn the_hardest_words_are_those_that_most_failed_at_first() {
        let rows: [&[Grade]; 3] = [
            &[Found(0), Missed, Missed, Missed],
            &[Found(4), Missed, FoundOnRetry, Found(0)],
            &[Found(4), Found(1), Missed, Found(0)],
        ];
        assert_eq!(hardest(&rows), [2, 1]);
        assert_eq!(hardest(&[&[Found(3), Found(0)]]), [0; 0]);
        assert_eq!(hardest(&[&[Missed; 30]]).len(), MOST_HARDEST);
    }

    #[test]
    fn more_practice_is_the_same_pupil_further_along() {
        let practised = |grades| Pupil {
            activity: Activity::Practise,
            ..pupil("Ana", grades)
        };
        let (monday, friday) = (
            practised(&[Missed, NotAsked]),
            practised(&[Missed, Found(0)]),
        );
        assert_eq!(monday.id(), friday.id());
        assert!(monday.progress() < friday.progress());
        assert_eq!(hardest(&[&[Missed, NotAsked]]), [0]);
    }

    #[test]
    fn a_retry_is_the_same_pupil_and_a_namesake_is_not() {
        let first = pupil("Ana", &[Found(1), Missed]);
        assert_eq!(pupil("ana", &[Found(1), FoundOnRetry]).id(), first.id());
        assert_ne!(pupil("Bo", &[Found(1), Missed]).id(), first.id());
        let namesake = Pupil {
            attempt: 2,
            ..first.clone()
        };
        assert_ne!(namesake.id(), first.id());
    }
}
