//! Reads `locales/`, so that the app needs no Fluent parser when it runs. `docs/words.md` is the
//! guide.
//!
//! The app's `build.rs` turns English into typed calls. xtask fills the page from it, and writes
//! each other language as JSON.

mod catalogue;
mod check;
mod flatten;
mod language;
mod message;
mod plurals;
mod rust;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, OUTLINE};
pub use language::Language;
pub use rust::English;
