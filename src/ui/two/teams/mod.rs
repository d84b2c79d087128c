//! Hangman for two teams, on a set's words or a pool of countries.

mod material;
mod reducer;
mod result;
mod table;

pub use material::Material;
pub use table::TeamsTable;
