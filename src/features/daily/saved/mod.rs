//! What is stored of the days, beside their rounds.

mod days;
pub(super) mod friends;
mod name;
