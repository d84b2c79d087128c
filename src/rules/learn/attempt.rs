//! One player's way through a deck, which is what gets handed in: rounds of practice, or a test
//! and then rounds on its misses.

use std::cmp::Reverse;

use super::round::ROUND;
use super::{Deck, Fact, Mark, Round};
use crate::rules::sets::{Grade, WordSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Tells it from other attempts.
    pub seed: u64,
    /// How each fact went in the rounds before this one.
    pub earlier: Vec<Mark>,
    pub round: Round,
    /// The hints that the open question has had.
    pub hints: u8,
    /// The milliseconds spent on its test's questions.
    pub time: u32,
}

/// The result of a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub right: usize,
    pub count: usize,
    /// In milliseconds.
    pub time: u32,
}

impl Score {
    /// The most right answers, and then the shortest time.
    pub fn best(scores: impl IntoIterator<Item = Self>) -> Option<Self> {
        (scores.into_iter()).max_by_key(|score| (score.right, Reverse(score.time)))
    }
}

impl Attempt {
    pub fn new(seed: u64, round: Round) -> Self {
        Self {
            seed,
            earlier: Vec::new(),
            round,
            hints: 0,
            time: 0,
        }
    }

    pub fn go_on_to(&mut self, round: Round) {
        (self.earlier, self.round, self.hints) = (self.marks(), round, 0);
    }

    pub fn is_begun(&self) -> bool {
        let round = &self.round;
        self.earlier.len() + round.replies.len() + round.cards_shown > 0 || self.hints > 0
    }

    /// Whether it asks only what the deck has.
    pub fn fits(&self, deck: &Deck) -> bool {
        self.round
            .facts
            .iter()
            .all(|fact| deck.facts().contains(fact))
    }

    /// How each fact went, in the order in which they were first asked.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = self.earlier.clone();
        Mark::add(&mut marks, &self.round.replies);
        marks
    }

    pub fn score(&self) -> Score {
        let marks = self.marks();
        Score {
            right: marks.iter().filter(|mark| mark.is_right()).count(),
            count: marks.len(),
            time: self.time,
        }
    }

    /// A round's worth of the facts that were missed, and haven't been right since.
    pub fn misses(&self) -> Vec<Fact> {
        let marks = self.marks().into_iter();
        let missed = marks.filter(|mark| mark.is_miss() && !mark.is_mended);
        missed.map(|mark| mark.first.fact).take(ROUND).collect()
    }

    /// A round's worth of the facts that it hasn't asked, in the deck's order.
    pub fn unasked(&self, deck: &Deck) -> Vec<Fact> {
        let (marks, mut facts) = (self.marks(), deck.facts().to_vec());
        facts.retain(|&fact| marks.iter().all(|mark| mark.first.fact != fact));
        facts.truncate(ROUND);
        facts
    }

    /// For each word of the set, its grade and what was typed for it if it was missed.
    pub fn grades(&self, set: &WordSet) -> (Vec<Grade>, Vec<String>) {
        let marks = self.marks();
        let grade = |fact| match marks.iter().find(|mark| mark.first.fact == fact) {
            None => (Grade::NotAsked, None),
            Some(mark) if mark.is_mended => (Grade::FoundOnRetry, Some(mark.first.typed.clone())),
            Some(mark) if mark.is_miss() => (Grade::Missed, Some(mark.first.typed.clone())),
            Some(mark) => (Grade::Found(mark.first.hints.min(9)), None),
        };
        let (grades, typed): (_, Vec<_>) = set.entries.iter().map(Fact::word).map(grade).unzip();
        (grades, typed.into_iter().flatten().collect())
    }
}
