//! The shelf: the sets that were written or opened here, and the starters.

mod card;
mod deleting;
mod item;
mod page;
mod site;

pub use item::{Item, count_imported};
pub use page::Shelf;
