//! Export and import, and the download of damaged data.

mod card;
mod holdings;
mod message;
mod paste;
mod task;

pub use card::Transfer;
#[cfg(test)]
pub use holdings::import;
