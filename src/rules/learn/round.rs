//! A round of a lesson: its facts and the replies so far. What comes next is computed from those.

use super::{Fact, Knowledge, Mark, Recall, Reply};
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::rng::Rng;

/// About how many facts a round of practice has.
pub const ROUND: usize = 10;
/// A round asks no fact more often than this.
const MOST_TRIES: usize = 3;
/// How many other questions come before a missed one is asked again, if there are enough.
const GAP: usize = 4;
/// How many new countries' cards are shown before their facts are asked.
const CARDS_AT_A_TIME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Meet(Country),
    Ask(Fact),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// The day on which it was dealt.
    pub day: Day,
    /// A test asks each fact once.
    pub is_test: bool,
    pub facts: Vec<Fact>,
    /// The countries with a fact to teach before it is asked, and how many of them have been shown.
    pub cards: Vec<Country>,
    pub cards_shown: usize,
    /// How many of those had never been seen, in any way.
    pub new_countries: usize,
    pub replies: Vec<Reply>,
}

impl Round {
    pub fn test(mut facts: Vec<Fact>, day: Day, rng: &mut Rng) -> Self {
        rng.shuffle(&mut facts);
        Self {
            day,
            is_test: true,
            facts,
            cards: Vec::new(),
            cards_shown: 0,
            new_countries: 0,
            replies: Vec::new(),
        }
    }

    /// Asks the facts that need no card first, and then those of three cards at a time.
    pub fn practice(facts: &[Fact], knowledge: &Knowledge, rng: &mut Rng) -> Self {
        let unseen = facts.iter().filter(|&&fact| !knowledge.has_seen(fact));
        let mut cards: Vec<_> = unseen.filter_map(|fact| fact.country()).collect();
        cards.dedup();
        let is_new = |&&country: &&Country| {
            !Fact::all_of(country)
                .iter()
                .any(|&fact| knowledge.has_seen(fact))
        };
        let mut round = Self {
            is_test: false,
            new_countries: cards.iter().filter(is_new).count(),
            cards,
            ..Self::test(Vec::new(), knowledge.day(), rng)
        };
        for shown in 0..=round.cards.len() {
            let mut group = facts.to_vec();
            group.retain(|&fact| round.cards_before(fact) == shown);
            rng.shuffle(&mut group);
            while !group.is_empty() {
                // The country that was just asked about is still in mind.
                let last = round.facts.last().and_then(|fact| fact.country());
                let other = group.iter().position(|fact| fact.country() != last);
                round.facts.push(group.remove(other.unwrap_or_default()));
            }
        }
        round
    }

    /// How many cards come before this fact is asked.
    fn cards_before(&self, fact: Fact) -> usize {
        let place = self
            .cards
            .iter()
            .position(|&card| Some(card) == fact.country());
        place.map_or(0, |place| {
            (place + 1)
                .next_multiple_of(CARDS_AT_A_TIME)
                .min(self.cards.len())
        })
    }

    /// The questions that are left, if none of them is missed.
    pub fn queue(&self) -> Vec<Fact> {
        let mut queue = self.facts.clone();
        for (place, reply) in self.replies.iter().enumerate() {
            queue.retain(|&fact| fact != reply.fact);
            let tries = self.replies[..=place]
                .iter()
                .filter(|it| it.fact == reply.fact);
            if reply.recall == Recall::Missed && !self.is_test && tries.count() < MOST_TRIES {
                queue.insert(GAP.min(queue.len()), reply.fact);
            }
        }
        queue
    }

    pub fn step(&self) -> Step {
        match self.queue().first() {
            Some(&fact) if self.cards_shown < self.cards_before(fact) => {
                Step::Meet(self.cards[self.cards_shown])
            }
            Some(&fact) => Step::Ask(fact),
            None => Step::Done,
        }
    }

    pub fn is_over(&self) -> bool {
        self.step() == Step::Done
    }

    /// How many questions have been answered, counting each try.
    pub fn asked(&self) -> usize {
        self.replies.len() - self.passed().count()
    }

    /// The facts of which the player said "I know it".
    pub fn passed(&self) -> impl Iterator<Item = Fact> {
        let passes = self.replies.iter().filter(|it| it.recall == Recall::Passed);
        passes.map(|reply| reply.fact)
    }

    pub fn has_passed(&self, fact: Fact) -> bool {
        self.passed().any(|passed| passed == fact)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        Mark::add(&mut marks, &self.replies);
        marks
    }
}
