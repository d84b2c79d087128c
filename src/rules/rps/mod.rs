//! Rock, Paper, Scissors.

mod contest;
mod terms;
pub mod throw;

pub use contest::{Match, Progress};
pub use terms::{Length, Opponent};
pub use throw::{Exchange, Throw};
