//! What is stored of lessons.

mod answers;
mod attempt;
mod changes;
mod letters;
mod plan;
mod scores;
#[cfg(test)]
mod tests;

pub use answers::{AnswerLine, answers};
pub use attempt::SavedAttempt;
pub use changes::Changes;
pub use plan::{Listens, keep_plan, plan};
pub use scores::{TestLine, scores};
