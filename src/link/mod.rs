//! Addresses: the app's routes, and the codes that carry a puzzle to another player.
//! `docs/links.md` describes both.

mod envelope;
mod route;
mod shared;
#[cfg(test)]
mod tests;

pub use envelope::LinkError;
pub use route::Route;
pub use shared::{Mark, Shared};
