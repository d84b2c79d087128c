//! Where the second half of a double tap would land.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::events::within;

/// How far a finger strays between the halves of a double tap, in pixels.
const STRAY: f64 = 36.0;

/// The same among keys that stand side by side. It never reaches the middle of the next key.
const STRAY_AMONG_KEYS: f64 = 18.0;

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
/// that was tapped and a little past its edge, and `data-taps="repeated"` blocks nothing.
pub fn patch_after(click: &Event) -> Option<Patch> {
    let tap = click
        .dyn_ref::<MouseEvent>()
        .filter(|tap| tap.detail() > 0)?;
    if within(click, "[data-taps=repeated]").is_some() {
        return None;
    }
    let (x, y) = (f64::from(tap.client_x()), f64::from(tap.client_y()));
    if let Some(control) = within(click, "[data-taps=varied] button") {
        let bounds = control.get_bounding_client_rect();
        let left = bounds.left().min(x - STRAY_AMONG_KEYS);
        let top = bounds.top().min(y - STRAY_AMONG_KEYS);
        return Some(Patch {
            left,
            top,
            width: bounds.right().max(x + STRAY_AMONG_KEYS) - left,
            height: bounds.bottom().max(y + STRAY_AMONG_KEYS) - top,
        });
    }
    (within(click, CONTROLS).is_some() || is_on_backdrop(click)).then_some(Patch {
        left: x - STRAY,
        top: y - STRAY,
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
