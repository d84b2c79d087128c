//! Hangman for two teams, on a set's words or a pool of countries.

mod material;
mod page;
mod reducer;
mod result;
mod table;

pub use material::Material;
pub use page::TeamsPage;
pub use table::TeamsTable;
