//! The alphabets that Hangman is played in: which keys there are, and what each reveals.

mod guess;
mod letters;
mod script;
mod substitutes;
#[cfg(test)]
mod tests;

pub use guess::{clearly_shown, guess};
pub use letters::Alphabet;
pub use script::Script;
