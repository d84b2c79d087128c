//! Two players, or two teams, on one device.

mod secret;
mod series;
mod side;
mod teams;
#[cfg(test)]
mod tests;
mod throws;

pub use secret::{hide_number, hide_picture, hide_word, with_picture};
pub use series::{PartyRound, Play, Series};
pub use side::Side;
pub use teams::{Teams, Win};
pub use throws::Throws;
