//! The alphabets that Hangman is played in: which keys there are, and what each reveals.

mod guess;
mod letters;
mod script;
#[cfg(test)]
mod tests;

pub use guess::{by_likelihood, guess};
pub use letters::Alphabet;
pub use script::Script;
