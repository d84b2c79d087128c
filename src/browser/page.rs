//! The document around the app: its address, its title and the attributes of `<html>`.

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

/// Like [`go_to`], but replaces this page in the browser's history, so that Back skips it.
pub fn redirect(hash: &str) {
    if let Some(window) = web_sys::window() {
        mark("data-ready", None);
        _ = window.location().replace(hash);
    }
}

pub fn reload() {
    if let Some(window) = web_sys::window() {
        _ = window.location().reload();
    }
}

/// A route's full address, without any query (`?utm_source=…`) that this visit came with.
pub fn address_of(hash: &str) -> String {
    let location = web_sys::window().map(|window| window.location());
    let parts =
        location.and_then(|location| Some((location.origin().ok()?, location.pathname().ok()?)));
    let (origin, path) = parts.unwrap_or_default();
    origin + &path + hash
}

/// The address of one of this build's assets: the map, a flag or a picture.
pub fn asset(name: &str) -> String {
    marked("data-assets").unwrap_or_default() + name
}

/// An attribute of `<html>`.
pub fn marked(name: &str) -> Option<String> {
    find("html")?.get_attribute(name)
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

pub fn is_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

pub fn is_framed() -> bool {
    web_sys::window().is_some_and(|window| window.top().ok().flatten().as_ref() != Some(&window))
}

/// Whether we are in a frame of another site's page, and don't have the focus. We must then neither
/// take the focus nor scroll that page.
pub fn is_unfocused_frame() -> bool {
    is_framed() && document().is_none_or(|document| document.has_focus() != Ok(true))
}

/// Whether a media query holds.
pub fn matches(query: &str) -> bool {
    let query = web_sys::window().and_then(|window| window.match_media(query).ok()?);
    query.is_some_and(|query| query.matches())
}

/// Whether the player has asked for less motion.
pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

pub fn has_open_panel() -> bool {
    find("dialog[open]").is_some()
}

pub fn log_error(text: &str) {
    web_sys::console::error_1(&text.into());
}

pub fn print() {
    if let Some(window) = web_sys::window() {
        _ = window.print();
    }
}
