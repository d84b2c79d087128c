//! The root of the app: the providers, the router, the table of pages and the menu. Only this
//! folder lists the games and the features.

mod marks;
mod menu;
mod notices;
mod pages;
mod parts;
mod root;
mod router;
mod saves;
#[cfg(test)]
mod tests;

pub use root::{App, start};
#[cfg(test)]
pub use saves::REPLAY;
