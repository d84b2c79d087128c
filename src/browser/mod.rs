//! Calls to the platform, but for timers and a component's own elements. Whatever a browser may
//! lack or refuse comes back as a value: nothing here panics.

pub mod clock;
pub mod device;
pub mod downloads;
pub mod events;
pub mod files;
pub mod focus;
pub mod history;
pub mod intl;
pub mod json;
pub mod keys;
pub mod page;
pub mod presses;
pub mod scroll;
pub mod sharing;
pub mod size;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod taps;

/// A fresh seed for the rules. Without entropy the clock will do: these are only games.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now())
}
