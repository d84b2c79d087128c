//! The entries of the browser's history.
//!
//! An entry's state is its bookmark in hex, then a `+` for each layer that is open over the page.
//! An entry that a link has just made has no state.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::{events, page};

thread_local! {
    /// The bookmark that was set last. It passes from a layer's entry to the one under it.
    static BOOKMARK: Cell<Option<u64>> = const { Cell::new(None) };
    static OPEN_LAYERS: Cell<usize> = const { Cell::new(0) };
    /// We have asked the browser to go back from a closed layer's entry, and it has yet to arrive.
    static IS_GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

fn history() -> Option<History> {
    web_sys::window()?.history().ok()
}

fn state() -> Option<String> {
    history()?.state().ok()?.as_string()
}

fn layers() -> usize {
    state().map_or(0, |state| {
        state.bytes().filter(|&byte| byte == b'+').count()
    })
}

fn state_of(bookmark: Option<u64>, layers: usize) -> String {
    bookmark.map(|id| format!("{id:x}")).unwrap_or_default() + &"+".repeat(layers)
}

/// Whether a link has just made this entry, and nothing has marked it since.
pub fn is_new_entry() -> bool {
    state().is_none()
}

/// Makes this entry no longer new, so that a return to it can be told from a link.
pub fn mark_as_seen() {
    if is_new_entry() {
        BOOKMARK.set(None);
        write_bookmark();
    }
}

/// Makes this entry new again, so that a reload is like following its link.
pub fn mark_as_new() {
    if let Some(history) = history() {
        _ = history.replace_state(&JsValue::NULL, "");
    }
}

/// Whether the `popstate` that is being handled only closes a layer.
pub fn is_closing_a_layer() -> bool {
    IS_GOING_BACK.get() || (!is_new_entry() && layers() < OPEN_LAYERS.get())
}

/// The id of what this entry showed, such as an ending or a draft. It survives a reload, Back and
/// Forward. Following a link starts without one.
pub fn bookmark() -> Option<u64> {
    u64::from_str_radix(state()?.trim_end_matches('+'), 16).ok()
}

pub fn set_bookmark(id: Option<u64>) {
    BOOKMARK.set(id);
    if bookmark() != id {
        write_bookmark();
    }
}

fn write_bookmark() {
    if let Some(history) = history() {
        _ = history.replace_state(&state_of(BOOKMARK.get(), layers()).into(), "");
    }
}

/// Changes the address that the browser shows, without going to another page.
pub fn rename(hash: &str) {
    if let Some(history) = history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(hash));
    }
}

/// Goes back as the browser's button does, or to `hash` if this tab has shown no other page.
pub fn go_back_or_to(hash: &str) {
    match history() {
        Some(history) if history.length().is_ok_and(|entries| entries > 1) => _ = history.back(),
        Some(_) | None => page::go_to(hash),
    }
}

/// Something that lies over the page, such as a dialog. It has an entry of its own, so that Back
/// closes it. Dropping it takes that entry away.
pub struct Layer {
    _listener: Option<EventListener>,
}

impl Layer {
    pub fn open(on_back: impl Fn() + 'static) -> Self {
        let (address, height) = (page::hash(), OPEN_LAYERS.get() + 1);
        OPEN_LAYERS.set(height);
        BOOKMARK.set(bookmark());
        // Our own step back would take the new entry away, so the entry waits for that step.
        let mut is_waiting = IS_GOING_BACK.get();
        if !is_waiting {
            add_entry(height);
        }
        let listener = events::listen("popstate", move |_| {
            if page::hash() != address {
                // The page is about to go, with all its layers.
            } else if std::mem::take(&mut is_waiting) {
                add_entry(height);
            } else if layers() < height {
                write_bookmark();
                on_back();
            }
        });
        Self {
            _listener: listener,
        }
    }
}

/// After a reload, Back or Forward, the layer's entry may be there already.
fn add_entry(height: usize) {
    if let Some(history) = history().filter(|_| layers() < height) {
        write_bookmark();
        _ = history.push_state(&state_of(BOOKMARK.get(), height).into(), "");
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        OPEN_LAYERS.set(OPEN_LAYERS.get().saturating_sub(1));
        drop_spare_entries();
    }
}

/// Steps back over the entries of layers that are no longer open, so that no Back is wasted on them.
pub fn drop_spare_entries() {
    // The page may be about to open a layer, or to go to another address.
    Timeout::new(0, || {
        let (spare, address) = (layers().saturating_sub(OPEN_LAYERS.get()), page::hash());
        if let (Some(window), Some(history)) = (web_sys::window(), history())
            && spare > 0
            && !IS_GOING_BACK.replace(true)
        {
            BOOKMARK.set(bookmark());
            let arrive = move |_: &_| {
                IS_GOING_BACK.set(false);
                if page::hash() == address {
                    write_bookmark();
                }
            };
            EventListener::once(&window, "popstate", arrive).forget();
            _ = history.go_with_delta(-(spare as i32));
        }
    })
    .forget();
}
