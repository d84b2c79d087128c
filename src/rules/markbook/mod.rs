//! A teacher's view of what pupils have handed in: whose each result is, and how a set's versions
//! join. `docs/markbook.md` is the guide.

mod book;
mod csv;
mod names;
mod placing;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub use book::{Book, Line, classes_of};
pub use csv::{Cell, csv};
pub use placing::Placing;
pub use results::{Filed, HardWord, Marks, SetResults, Sheet, hardest, latest, pupil_count};
pub use roster::{Class, MAX_PUPILS};
