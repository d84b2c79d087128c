//! The markbook's page: one class's pupils by its sets.

mod class_form;
mod names;
mod page;
mod paste;
mod pupil;
mod table;

pub use page::Markbook;
#[cfg(test)]
pub use paste::{Pasted, Taken};
