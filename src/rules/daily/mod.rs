//! Today's three: the puzzles that everyone with the same date gets, and the run of days played.

mod day;
mod schedule;
mod streak;
#[cfg(test)]
mod tests;

pub use day::Day;
pub use streak::streak;
