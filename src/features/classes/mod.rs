//! The markbook: what pupils have handed in, by class and by set.

mod arrival;
mod book;
mod download;
mod grid;
mod hardest;
mod links;
mod reading;
mod saved;
mod set_page;
#[cfg(test)]
mod tests;
mod undo;

pub use arrival::HandInPage;
pub use book::Markbook;
pub use links::ClassLinks;
pub use saved::{ClassResult, ClassSet, SavedClass, count_imported};
pub use set_page::SetPage;
