//! Today's lesson: new countries' cards, questions, and a summary.

mod asking;
mod finding;
mod hook;
mod lesson;
mod meeting;
mod menu_row;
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

pub use menu_row::LearnRow;
pub use page::Learn;
pub use saved::AnswerLine;
pub use today::today;
