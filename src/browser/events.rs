//! Listening to the window.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

/// Stops listening when dropped. Unlike gloo's, it is not passive: handlers may prevent defaults.
pub struct Listener {
    name: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(name: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        if let Some(window) = web_sys::window() {
            _ = window.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        }
        Self { name, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(window) = web_sys::window() {
            _ = window.remove_event_listener_with_callback(
                self.name,
                self.handler.as_ref().unchecked_ref(),
            );
        }
    }
}

/// The nearest element that matches, from the event's target outwards.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// The text of the field that an `input` event came from.
pub fn typed_text(event: &Event) -> String {
    let value = event
        .target()
        .and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value
        .and_then(|value| value.as_string())
        .unwrap_or_default()
}

/// How far across an element a click was, in thousandths of its width.
pub fn thousandths_across(click: &web_sys::MouseEvent, selector: &str) -> Option<i32> {
    let bounds = within(click, selector)?.get_bounding_client_rect();
    Some((1000.0 * (f64::from(click.client_x()) - bounds.left()) / bounds.width()) as i32)
}

/// Tells the scripts around the app (see `web/`) that it is ready, or has panicked.
pub fn announce(name: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), Event::new(name)) {
        _ = window.dispatch_event(&event);
    }
}
