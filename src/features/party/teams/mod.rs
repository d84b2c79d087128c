//! Hangman for two teams, on a set's words or a pool of countries.

mod page;
mod reducer;
mod result;
mod saved;
mod table;
mod team_words;

pub use page::TeamsPage;
pub use saved::KeptTeams;
