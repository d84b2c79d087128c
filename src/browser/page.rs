//! The document around the app: its address, its title and the marks on its root.

use web_sys::{Document, Element};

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

pub fn reload() {
    if let Some(window) = web_sys::window() {
        _ = window.location().reload();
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

/// Where the words are, if `web/boot.js` has chosen a language other than English.
pub fn translation() -> Option<String> {
    find("link#translation")?.get_attribute("href")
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

pub fn set_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn has_open_panel() -> bool {
    find(":popover-open").is_some()
}
