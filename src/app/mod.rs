//! The root of the app: the providers, the router, the table of pages and the menu. Only this
//! folder lists the games and the features.

mod loading;
mod menu;
mod notices;
mod pages;
mod root;
mod router;
pub mod visit;

pub use root::{App, start};
