//! The summary of a day's lesson.

use super::{Fact, Knowledge, Recall};
use crate::rules::countries::Country;

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    /// How many facts were asked. `right` is how many were found when first asked.
    pub facts: usize,
    pub right: usize,
    pub missed: Vec<Fact>,
    /// The countries whose cards were shown or passed over.
    pub countries: Vec<Country>,
}

impl Tally {
    pub fn of(knowledge: &Knowledge) -> Self {
        let (mut tally, mut asked) = (Self::default(), Vec::new());
        for answer in knowledge.lesson() {
            if !answer.recall.was_asked() {
                if !tally.countries.contains(&answer.fact.country) {
                    tally.countries.push(answer.fact.country);
                }
            } else if !asked.contains(&answer.fact) {
                asked.push(answer.fact);
                tally
                    .missed
                    .extend((answer.recall == Recall::Missed).then_some(answer.fact));
            }
        }
        (tally.facts, tally.right) = (asked.len(), asked.len() - tally.missed.len());
        tally
    }
}
