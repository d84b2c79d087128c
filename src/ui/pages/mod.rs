//! Every page that is not a game.

mod atlas;
mod create;
mod daily;
mod game_cards;
mod lost;
mod menu;
mod offline;
mod settings;
mod stats;
mod transfer;

pub use atlas::AtlasPage;
pub use create::Create;
pub use daily::Daily;
pub use lost::{Nowhere, StandIn};
pub use menu::Menu;
pub use settings::SettingsPage;
pub use stats::Stats;
