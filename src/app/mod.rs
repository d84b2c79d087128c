//! The root of the app: the providers, the router, the table of pages and the menu. Only this
//! folder lists the games and the features.

mod kept;
mod marks;
mod menu;
mod notices;
mod pages;
mod parts;
mod root;
mod router;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use kept::HOLDINGS;
pub use root::{App, start};
