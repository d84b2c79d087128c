//! What is stored of the markbook.

mod class;
mod filing;
mod result;
mod version;

pub use class::{SavedClass, classes};
pub use filing::Filing;
pub use result::{ClassResult, count_imported, keys_of, sheets};
pub use version::{ClassSet, versions};
