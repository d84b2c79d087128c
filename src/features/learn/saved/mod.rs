//! What is stored of lessons.

mod answers;
mod plan;
mod progress;
#[cfg(test)]
mod tests;

pub use answers::{AnswerLine, answers, keep_answers};
pub use plan::{keep_plan, plan};
pub use progress::OpenLesson;
