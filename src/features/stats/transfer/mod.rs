//! Export and import, and the download of damaged data.

mod card;
mod message;
mod paste;
mod task;

pub use card::Transfer;
pub use message::Count;
pub use task::Holdings;
