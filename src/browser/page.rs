//! The document around the app: its address, title, focus and the marks on its root.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlInputElement};

#[wasm_bindgen]
extern "C" {
    /// Any element, with methods that older browsers lack.
    type Control;

    #[wasm_bindgen(method, js_name = focus)]
    fn focus_with(this: &Control, options: &JsValue);

    #[wasm_bindgen(method, js_name = showModal, catch)]
    fn show_modal(this: &Control) -> Result<(), JsValue>;
}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

/// The route: the address from its `#`.
pub fn hash() -> String {
    web_sys::window()
        .and_then(|window| window.location().hash().ok())
        .unwrap_or_default()
}

pub fn go_to(hash: &str) {
    if let Some(window) = web_sys::window() {
        _ = window.location().set_hash(hash);
    }
}

/// A route's full address, without whatever was added to the one that this player came by.
pub fn address_of(hash: &str) -> String {
    let location = web_sys::window().map(|window| window.location());
    let parts =
        location.and_then(|location| Some((location.origin().ok()?, location.pathname().ok()?)));
    let (origin, path) = parts.unwrap_or_default();
    origin + &path + hash
}

/// Where this build's map and flags are.
pub fn asset(name: &str) -> String {
    let folder = find("html").and_then(|root| root.get_attribute("data-assets"));
    folder.unwrap_or_default() + name
}

/// Sets or removes an attribute of `<html>`, for the style sheets and the scripts in `web/`.
pub fn mark(name: &str, value: Option<&str>) {
    if let Some(root) = find("html")
        && root.get_attribute(name).as_deref() != value
    {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

/// Starts a new page as a page load would: titled, at the top, and read from its heading.
pub fn arrive(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
    scroll_to_top();
    focus("h1");
}

/// Moves focus without scrolling, unless the player is busy in a panel.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).filter(|_| !has_open_panel()) {
        let options = js_sys::Object::new();
        _ = js_sys::Reflect::set(&options, &"preventScroll".into(), &true.into());
        element.unchecked_ref::<Control>().focus_with(&options);
    }
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Selects the text of a field that has focus, so that typing replaces it.
pub fn select_focused_text() {
    if let Some(field) = find("input:focus") {
        field.unchecked_ref::<HtmlInputElement>().select();
    }
}

/// Whether focusing a field would bring up an on-screen keyboard.
pub fn is_touch_screen() -> bool {
    let query =
        web_sys::window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
    query.is_some_and(|query| query.matches())
}

pub fn open_dialog() {
    if let Some(dialog) = find("dialog:not([open])") {
        _ = dialog.unchecked_ref::<Control>().show_modal();
    }
}

pub fn has_open_panel() -> bool {
    find(":popover-open").is_some()
}
