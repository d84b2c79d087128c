//! Rock, Paper, Scissors.

pub mod throw;
