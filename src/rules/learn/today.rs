//! What a deck has left to ask today. Nothing of it is saved: it follows from the answers so far.

use super::knowledge::Record;
use super::round::ROUND;
use super::{Deck, Fact, Knowledge, order};
use crate::rules::rng::Rng;
use crate::rules::sorting;

/// The daily limits of each deck.
const REVIEWS: usize = 40;
const NEW_FACTS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Today {
    /// The most pressing first.
    pub reviews: Vec<Fact>,
    pub new: Vec<Fact>,
}

impl Today {
    pub fn of(deck: &Deck, knowledge: &Knowledge) -> Self {
        let (reviews, room) = reviews_and_room(deck, knowledge);
        let new = order::next(deck, knowledge, room);
        Self { reviews, new }
    }

    pub fn left(&self) -> usize {
        self.reviews.len() + self.new.len()
    }

    /// The facts for the next round. What is left is shared evenly between rounds of about ten, and
    /// a new country's facts stay together.
    pub fn next_round(&self) -> Vec<Fact> {
        let rounds = ((self.left() + ROUND / 2) / ROUND).max(1);
        let mut size = self.left().div_ceil(rounds);
        let mut facts = [&self.reviews[..], &self.new].concat();
        let country = |place: usize| facts.get(place).and_then(|fact| fact.country());
        while size > self.reviews.len()
            && country(size).is_some()
            && country(size) == country(size - 1)
        {
            size += 1;
        }
        facts.truncate(size);
        // A card would give away its country's reviews, so it waits for the next round.
        let is_reviewed = |country| self.reviews.iter().any(|it| it.country() == Some(country));
        let gives_away = |fact: &Fact| fact.country().is_some_and(is_reviewed);
        if let Some(place) = self.new.iter().position(gives_away) {
            facts.truncate(self.reviews.len() + place);
        }
        facts
    }
}

/// The reviews that are left today, and how many new facts may follow them.
pub(super) fn reviews_and_room(deck: &Deck, knowledge: &Knowledge) -> (Vec<Fact>, usize) {
    let day = knowledge.day();
    let (mut due, mut promised, mut reviewed, mut met) = (Vec::new(), 0, 0, 0);
    for &fact in deck.facts() {
        let Some(record) = knowledge.record_of(fact) else {
            continue;
        };
        reviewed += usize::from(record.reviewed == Some(day));
        met += usize::from(record.first_seen == day && !record.is_passed);
        if let Some(since) = knowledge.due(fact).filter(|&since| since <= day) {
            let is_promised = record.memory.is_none_or(|memory| memory.was_missed);
            promised += usize::from(is_promised);
            due.push((!is_promised, since, shuffle_key(fact, knowledge), fact));
        }
    }
    sorting::sort_by(&mut due, Ord::cmp);
    // What was missed is asked the next day, however much else is waiting.
    let allowed = REVIEWS.saturating_sub(reviewed).max(promised);
    let room = match due.len() > allowed {
        true => 0,
        false => NEW_FACTS.saturating_sub(met),
    };
    let reviews = due.into_iter().take(allowed).map(|(.., fact)| fact);
    (reviews.collect(), room)
}

/// A round of new facts, past the day's limit.
pub fn more(deck: &Deck, knowledge: &Knowledge) -> Vec<Fact> {
    order::next(deck, knowledge, ROUND)
}

/// A round of facts that have been seen, whether or not they are due: those that were asked least
/// today, and of those the ones that are due first.
pub fn anyway(deck: &Deck, knowledge: &Knowledge) -> Vec<Fact> {
    let tries = |record: &Record| record.tries_on(knowledge.day());
    let rank = |&fact: &Fact| {
        let (tries, due) = (tries(knowledge.record_of(fact)?), knowledge.due(fact)?);
        Some((tries, due, shuffle_key(fact, knowledge), fact))
    };
    let mut seen: Vec<_> = deck.facts().iter().filter_map(rank).collect();
    sorting::sort_by(&mut seen, Ord::cmp);
    seen.into_iter()
        .take(ROUND)
        .map(|(.., fact)| fact)
        .collect()
}

/// A random sort key for a fact, which stays the same all day.
fn shuffle_key(fact: Fact, knowledge: &Knowledge) -> u64 {
    Rng::new(u64::from(knowledge.day()) << 16 ^ fact.id()).next_u64()
}
