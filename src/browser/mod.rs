//! Every call to the platform. Whatever a browser may lack or refuse comes back as a value:
//! nothing here panics.

pub mod clock;
pub mod events;
pub mod files;
pub mod keys;
pub mod page;
pub mod sharing;
pub mod storage;

/// A fresh seed for the rules. Without entropy the clock will do: these are only games.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now())
}

/// Joins accents to their letters, so that text means the same however it was typed.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
