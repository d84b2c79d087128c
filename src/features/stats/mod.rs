//! Statistics.

mod page;
pub mod reminder;
mod transfer;

pub use page::Stats;
