//! Your own words: a list in, a link out, and a preview of what was understood.

mod form;
mod keeping;
mod others;
mod page;
mod problems;
mod reducer;

pub use page::Create;
