//! Today's lesson: new countries' cards, questions, and a summary.

mod asking;
mod finding;
mod hook;
mod lesson;
mod meeting;
mod message;
mod naming;
mod onward;
mod options;
mod page;
mod picture;
mod saved;
mod summary;
#[cfg(test)]
mod tests;
mod today;

pub use page::Learn;
pub use saved::{AnswerLine, NextLesson};
pub use today::{renew_due_day, today};
