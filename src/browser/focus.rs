//! Moving the focus.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement};
use yew::NodeRef;

use super::{page, scroll};

/// Focuses an element without scrolling. It does nothing while a panel is open, or while we are in
/// a frame that the player isn't using.
pub fn move_to(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>()
        && !page::has_open_panel()
        && !page::is_unfocused_frame()
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // Chrome on Android scrolls all the same.
        let top = scroll::top();
        _ = element.focus_with_options(&options);
        if scroll::top() != top {
            scroll::to(top);
        }
    }
}

/// Like [`move_to`], but only if nothing has the focus, as when a focused button was removed.
pub fn rescue(node: &NodeRef) {
    if page::find("body :focus").is_none() {
        move_to(node);
    }
}

/// Drops the focus if it is inside an element that matches.
pub fn leave(selector: &str) {
    if let Some(focused) = page::find(&format!("{selector} :focus")) {
        _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}

/// Focuses an element of the open panel, if nothing in that panel has the focus.
pub fn rescue_in_panel(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>()
        && page::find("dialog :focus").is_none()
    {
        _ = element.focus();
    }
}

/// Focuses the page's heading, for when a notice closes and takes the focused button with it.
pub fn to_heading() {
    if let Some(heading) = page::find("#app h1") {
        _ = heading.unchecked_into::<HtmlElement>().focus();
    }
}

/// Selects the text of a field if it has the focus, so that typing replaces it.
pub fn select_text(field: &NodeRef) {
    if let Some(field) = field.cast::<HtmlInputElement>()
        && field.matches(":focus") == Ok(true)
    {
        field.select();
    }
}

/// Puts text in place of a field's selection, as a key would, and returns what the field then holds.
/// With no text, it deletes as Backspace does.
pub fn type_into(field: &NodeRef, text: &str) -> Option<String> {
    let field = field.cast::<HtmlInputElement>()?;
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let start = start.saturating_sub(u32::from(text.is_empty() && start == end));
    field
        .set_range_text_with_start_and_end(text, start, end)
        .ok()?;
    let caret = start + text.encode_utf16().count() as u32;
    field.set_selection_range(caret, caret).ok()?;
    Some(field.value())
}

/// Scrolls a field to the end of its text, if the caret is there. A browser does so only for its own keys.
pub fn show_end(field: &NodeRef) {
    if let Some(field) = field.cast::<HtmlInputElement>() {
        let end = field.value().encode_utf16().count() as u32;
        if field.selection_start() == Ok(Some(end)) {
            field.set_scroll_left(field.scroll_width());
        }
    }
}

/// Whether focusing a field would bring up an on-screen keyboard.
pub fn is_touch_screen() -> bool {
    page::matches("(pointer: coarse)")
}
