//! Lessons: a deck of things to ask, one marker, and one schedule that asks each thing again just
//! before it would be forgotten. `docs/learning.md` is the guide.

mod attempt;
mod deck;
mod extra_facts;
mod fact;
mod forecast;
mod hint;
mod knowledge;
mod marking;
mod memory;
mod naming;
mod order;
mod plan;
mod question;
mod reply;
mod round;
mod spelling;
#[cfg(test)]
mod tests;
mod today;

pub use attempt::{Attempt, Score};
pub use deck::Deck;
pub use extra_facts::Twins;
pub use fact::{Answer, Fact, Kind, Recall};
pub use forecast::finish;
pub use knowledge::Knowledge;
pub use marking::{Doubt, Heard, Marking, Verdict};
pub use naming::{nearest, terms};
pub use plan::Plan;
pub use question::{Form, Question};
pub use reply::{Mark, Reply};
pub use round::{Round, Step};
pub use spelling::{Letters, difference, nearest_word};
pub use today::{Today, anyway, more};
