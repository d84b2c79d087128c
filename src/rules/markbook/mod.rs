//! A teacher's view of what pupils have handed in: whose each result is, and how a set's versions
//! join. `docs/markbook.md` is the guide.

mod book;
mod csv;
mod hardest;
mod names;
mod owners;
mod placing;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub use book::{Book, Line};
pub use csv::{Cell, csv};
pub use hardest::{HardWord, hardest};
pub use owners::{classes_of, pupil_count};
pub use placing::Placing;
pub use results::{Filed, Marks, SetResults, Sheet, latest};
pub use roster::{Class, MAX_PUPILS};
