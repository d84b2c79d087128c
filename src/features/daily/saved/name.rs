//! The name that the player puts on the link to a day.

use serde::{Deserialize, Serialize};

use crate::store::{Entry, Store};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct SenderName {
    /// Exactly as it was typed.
    pub name: String,
}

impl Entry for SenderName {
    const KEY: &'static str = "sender";
    const IS_WORK: bool = false;

    fn is_empty(&self) -> bool {
        self.name.is_empty()
    }
}

impl SenderName {
    pub fn of(store: &Store) -> String {
        store.get::<Self>("").unwrap_or_default().name
    }
}
