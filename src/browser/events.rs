//! The window's events.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// Listens to the window until the result is dropped. The handler may prevent defaults, and runs
/// before those of any element, so it finds the page as the player saw it.
pub fn listen(name: &'static str, handler: impl FnMut(&Event) + 'static) -> Option<EventListener> {
    let window = web_sys::window()?;
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    Some(EventListener::new_with_options(
        &window, name, options, handler,
    ))
}

/// The nearest element that matches, from the event's target outwards.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Tells the scripts around the app (see `web/`) that it is ready, or has panicked.
pub fn announce(name: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), Event::new(name)) {
        _ = window.dispatch_event(&event);
    }
}
