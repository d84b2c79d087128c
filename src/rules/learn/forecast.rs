//! When a deck will be finished, worked out by playing the schedule forward.

use super::today::reviews_and_room;
use super::{Deck, Fact, Knowledge, Recall};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;

/// In days. Further off than this, a date would mean nothing.
const HORIZON: usize = 730;

/// A beginner is taken to have had this many reviews, and to have missed one.
const ASSUMED_REVIEWS: u32 = 10;

/// The day by which every fact is known, if the player does each day's questions and misses as many
/// as they have so far. `None` if that is over two years away.
pub fn finish(deck: &Deck, knowledge: &Knowledge) -> Option<Day> {
    let (reviews, missed) = knowledge.reviews();
    let (mut knowledge, mut owed) = (knowledge.clone(), 0);
    // The misses come at even steps, as chance would move the date from one round to the next.
    let mut recall = || {
        owed = (owed + missed + 1) % (reviews + ASSUMED_REVIEWS);
        match owed > missed {
            true => Recall::Right,
            false => Recall::Missed,
        }
    };
    // Which countries come first hardly changes the date, so they come in the deck's order.
    let mut unseen = deck.facts().to_vec();
    unseen.retain(|&fact| !knowledge.has_seen(fact));
    let are_together =
        |one: &Fact, next: &Fact| one.country().is_some() && one.country() == next.country();
    let mut new = unseen.chunk_by(are_together).peekable();
    for _ in 0..HORIZON {
        let (mut facts, mut room) = reviews_and_room(deck, &knowledge);
        while let Some(next) = new.next_if(|next| next.len() <= room) {
            facts.extend(next);
            room -= next.len();
        }
        for fact in facts {
            knowledge.record(fact, recall());
        }
        let is_known = |&fact| knowledge.standing(fact) == Standing::Known;
        if deck.facts().iter().all(is_known) {
            return Some(knowledge.day());
        }
        knowledge.sleep();
    }
    None
}
