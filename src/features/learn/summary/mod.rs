//! The end of a round or a test: how it went, what comes next, and handing in.

mod card;
mod lists;
mod onward;
mod outlook;

pub use card::{Summary, SummaryProps};
