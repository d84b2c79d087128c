//! Word sets.

mod create;
pub mod drafts;
pub mod shelf;

pub use create::Create;
pub use shelf::Shelf;
