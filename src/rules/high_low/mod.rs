//! High/Low: find a number from answers of "too low" and "too high". The host is honest or may
//! lie once, a coach knows best play against both, and in Reverse the computer does the guessing.

mod candidates;
mod coach;
mod number;
mod number_error;
mod number_words;
mod puzzle;
mod reverse;
mod round;
mod solver;
mod verdict;

pub use candidates::Possible;
pub use coach::{Certainty, Review, Suggestion, review, suggest};
pub use number::read_number;
pub use number_error::NumberError;
pub use puzzle::{Host, Puzzle, Range};
pub use reverse::{Reply, Reverse};
pub use round::{Refusal, Round, Turn, score};
pub use verdict::Verdict;

#[cfg(test)]
mod tests;
