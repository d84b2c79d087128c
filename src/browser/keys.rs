//! Which key presses are moves: only deliberate, plain ones, and each only once.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::events::within;
use super::page;

/// Takes the character of a `keydown` that is meant for the game, so that it does nothing else,
/// such as opening Firefox's find bar. Space is left to press buttons and to scroll.
pub fn take_character(event: &Event) -> Option<char> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    // Windows reports AltGr, which types letters such as ł, as Ctrl with Alt.
    let is_command = press.meta_key()
        || ((press.ctrl_key() || press.alt_key()) && !press.get_modifier_state("AltGraph"));
    let is_elsewhere = within(event, "input[type=text], textarea").is_some()
        || page::has_open_panel()
        || page::find("[data-shortcuts=off]").is_some();
    if is_command || is_elsewhere || press.is_composing() || event.default_prevented() {
        return None;
    }
    let key = press.key();
    let mut characters = key.chars();
    let character = characters
        .next()
        .filter(|&first| first != ' ' && characters.next().is_none())?;
    event.prevent_default();
    (!press.repeat()).then_some(character)
}

/// A held Enter would press its button again and again, and a held digit that ended one round
/// would run on into the next one's field.
pub fn stop_repeats(event: &Event) {
    if let Some(press) = event.dyn_ref::<KeyboardEvent>()
        && press.repeat()
        && within(event, ".table").is_some()
        && (press.key() == "Enter" || press.key().len() == 1)
    {
        event.prevent_default();
    }
}

/// A clicked game button takes no focus: Enter won't press it again, and a phone's keyboard
/// stays up.
pub fn keep_focus(mouse_down: &Event) {
    if within(mouse_down, ".board button, .number-line").is_some() {
        mouse_down.prevent_default();
    }
}

/// An Escape that is not for closing the options.
pub fn is_escape(event: &Event) -> bool {
    event
        .dyn_ref::<KeyboardEvent>()
        .is_some_and(|press| press.key() == "Escape")
        && !page::has_open_panel()
}
