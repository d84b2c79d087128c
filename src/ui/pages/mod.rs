//! Every page that is not a game.

mod atlas;
mod create;
pub mod daily;
mod game_cards;
pub mod lost;
pub mod menu;
mod settings;
pub mod stats;
mod transfer;

pub use atlas::AtlasPage;
pub use create::Create;
pub use settings::{Settings, drawing_setting};
