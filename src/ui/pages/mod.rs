//! Every page that is not a game.

mod atlas;
mod create;
pub mod daily;
pub mod lost;
mod menu;
mod settings;
pub mod stats;
mod transfer;

pub use atlas::AtlasPage;
pub use create::Create;
pub use menu::Menu;
pub use settings::{Settings, drawing_setting};
