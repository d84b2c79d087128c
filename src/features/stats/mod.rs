//! The statistics page, with export and import, and the reminder to make a backup.

mod backup;
mod page;
mod reminder;
mod transfer;

pub use page::Stats;
pub use reminder::BackupReminder;
pub use transfer::{Count, Holdings};
