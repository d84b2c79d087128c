//! Playing a set, word by word, up to its summary.

mod page;
mod set_line;
pub(super) mod source;
mod summary;

pub use page::PlaySet;
