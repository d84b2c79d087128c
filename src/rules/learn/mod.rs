//! Learning the world: three facts of each country, asked again just before they would be
//! forgotten. Everything follows from the history of answers. `docs/learning.md` is the guide.

mod extra_facts;
mod fact;
mod knowledge;
mod memory;
mod naming;
mod order;
mod plan;
mod question;
mod session;
mod tally;
#[cfg(test)]
mod tests;

pub use extra_facts::Twins;
pub use fact::{Answer, Fact, Kind, Recall};
pub use knowledge::Knowledge;
pub use naming::Heard;
pub use plan::Plan;
pub use question::{Form, Question};
pub use session::{Session, Step};
pub use tally::Tally;
