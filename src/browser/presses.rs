//! The taps and keys with which a game is played, for the guard against stray taps.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::events::within;
use super::{clock, page};
use crate::rules::rhythm::Rhythm;

thread_local! {
    /// It outlasts a screen, since the next screen is the one that needs it.
    static RHYTHM: Cell<Rhythm> = const { Cell::new(Rhythm::NONE) };
}

/// Notes a `pointerdown` or a `keydown`. Tab, a link or anything outside a game ends the rhythm.
pub fn note(press: &Event) {
    let is_move = !is_tab(press)
        && within(press, "a, .bar-tools, dialog").is_none()
        && page::find(".table").is_some();
    RHYTHM.set(match is_move {
        true => RHYTHM.get().with_press(clock::uptime()),
        false => Rhythm::NONE,
    });
}

/// The presses since the last call of [`forget`].
pub fn rhythm() -> Rhythm {
    RHYTHM.get()
}

pub fn forget() {
    RHYTHM.set(Rhythm::NONE);
}

pub fn is_tab(press: &Event) -> bool {
    key_of(press) == "Tab"
}

/// Whether this key would press the button or link that has the focus.
pub fn presses_a_control(press: &Event) -> bool {
    ["Enter", " "].contains(&key_of(press).as_str())
        && within(press, "a, button, summary").is_some()
}

fn key_of(press: &Event) -> String {
    press.dyn_ref().map(KeyboardEvent::key).unwrap_or_default()
}
