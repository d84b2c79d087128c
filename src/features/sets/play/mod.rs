//! Playing a set, word by word, up to its summary and handing it in.

mod hand_in;
mod page;
mod set_line;
pub(super) mod source;
mod summary;

pub use hand_in::{HandInCard, use_reopened};
pub use page::PlaySet;
