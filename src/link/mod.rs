//! Addresses: the app's routes, and the codes that carry a puzzle to another player and
//! results back. `docs/links.md` describes both.

mod code;
mod envelope;
pub mod friend;
pub mod hand_in;
mod kind;
mod lines;
mod packing;
mod route;
mod shared;
#[cfg(test)]
mod tests;
mod word_set;

pub use code::Link;
pub use envelope::LinkError;
pub use route::{Route, When, find_results};
pub use shared::{Mark, Shared};
#[cfg(test)]
pub use tests::route::every_kind_of_route;
