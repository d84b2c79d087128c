//! The settings page, and the choice of language that the menu shows too.

mod language;
mod offline;
mod page;

pub use language::LanguageField;
pub use page::SettingsPage;
