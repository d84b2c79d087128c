//! A folder for each game, with its page, reducer, board, ending and saved form.

pub mod hangman;
pub mod high_low;
pub mod rps;
