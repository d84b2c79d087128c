//! What is stored of word sets: the lists being written, and the links on the shelf.

mod draft;
mod draft_json;
mod shelf;

pub use draft::{KeptDraft, SavedDraft};
pub use shelf::Shelved;
