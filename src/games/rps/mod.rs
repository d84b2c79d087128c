//! Rock, Paper, Scissors.

mod board;
mod ending;
mod face;
mod game;
mod hands;
mod lead_chart;
mod message;
mod opponents;
mod options;
mod reducer;
mod report;
#[cfg(test)]
mod tests;

pub use ending::RpsEnding;
pub use game::Rps;
pub use hands::{Hands, picture};
pub use options::RpsOptions;
pub use reducer::SUSPENSE_MS;
