//! The atlas: a world that fills in as countries are met and learnt, and the same as a list.

mod layer;
mod list;
mod page;
mod search;

pub use page::AtlasPage;
