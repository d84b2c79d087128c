//! Two players or two teams on one device, using the same boards as one player.
//!
//! Neither has a [`Sitting`](crate::table::Sitting), since their rounds don't count for the
//! statistics. Each has a reducer of its own, and saves it as an entry.

mod ending;
mod lobby;
mod mask;
mod names;
mod options;
mod passing;
mod pictures;
mod players;
mod reducer;
mod saved;
mod scoreboard;
mod secret;
mod secret_field;
mod teams;
#[cfg(test)]
mod tests;
mod throws;

pub use lobby::Lobby;
pub use players::TwoPlayers;
pub use saved::PlayerNames;
pub use teams::{KeptTeams, TeamsPage};
