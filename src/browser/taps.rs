//! Where the second half of a double tap would land.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::events::within;

/// How far a finger strays between the halves of a double tap, in pixels.
const STRAY: f64 = 36.0;

const CONTROLS: &str = "a, button, summary, input[type=radio], [data-country], .chart";

/// A part of the window, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// The area that should ignore taps just after this `click`, so that a double tap counts once.
/// `None` if the click came from the keyboard, or hit no control.
///
/// A group of controls that is played fast can opt out. `data-taps="varied"` blocks only the button
/// that was tapped, and `data-taps="repeated"` blocks nothing.
pub fn patch_after(click: &Event) -> Option<Patch> {
    let tap = click
        .dyn_ref::<MouseEvent>()
        .filter(|tap| tap.detail() > 0)?;
    if within(click, "[data-taps=repeated]").is_some() {
        return None;
    }
    if let Some(control) = within(click, "[data-taps=varied] button") {
        let bounds = control.get_bounding_client_rect();
        return Some(Patch {
            left: bounds.left(),
            top: bounds.top(),
            width: bounds.width(),
            height: bounds.height(),
        });
    }
    (within(click, CONTROLS).is_some() || is_on_backdrop(click)).then(|| Patch {
        left: f64::from(tap.client_x()) - STRAY,
        top: f64::from(tap.client_y()) - STRAY,
        width: 2.0 * STRAY,
        height: 2.0 * STRAY,
    })
}

/// Whether a click was on the dimmed area around a dialog. A click inside targets the content.
pub fn is_on_backdrop(click: &Event) -> bool {
    let target = click
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("dialog") == Ok(true))
}
