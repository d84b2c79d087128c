//! Lessons: practice and tests, on countries or on a set's words.

mod hook;
mod lesson;
mod meeting;
mod menu_row;
mod options;
mod page;
mod question;
mod saved;
mod set_lesson;
mod stats;
mod study_day;
mod subject;
mod summary;
mod test_list;
#[cfg(test)]
mod tests;
mod voice;
mod waiting;

pub use menu_row::LearnRow;
pub use page::page;
pub use saved::{AnswerLine, SavedAttempt, TestLine};
pub use set_lesson::SetLesson;
pub use stats::LearnStats;
pub use study_day::use_study_day;
pub use subject::Subject;
pub use test_list::TestList;
pub use waiting::world_today;
