//! Rock, Paper, Scissors.

mod board;
mod game;
mod hands;
mod lead_chart;
mod message;
mod opponents;
mod reducer;
mod report;
#[cfg(test)]
mod tests;

pub use game::Rps;
