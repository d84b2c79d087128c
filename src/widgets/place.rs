//! The player's place on a page: how far it was scrolled, what was searched for, what was open.
//!
//! A page opens afresh by a link, and as it was left by Back, Forward or the back arrow. Places are
//! kept in memory, so a reload starts afresh too.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::hooks::use_listener;
use crate::browser::{history, page, scroll};

struct Kept {
    address: String,
    name: &'static str,
    value: Rc<dyn Any>,
}

thread_local! {
    static KEPT: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) };
    /// The address that the back arrow has just been pressed for.
    static RETURNING_TO: RefCell<String> = const { RefCell::new(String::new()) };
    /// The address of the last page that had a place.
    static LAST: RefCell<String> = const { RefCell::new(String::new()) };
    static HAS_MOVED: Cell<bool> = const { Cell::new(false) };
}

/// The router calls this when the address changes.
pub fn note_move() {
    HAS_MOVED.set(true);
}

/// Whether the browser has loaded the page that this tab was already showing.
pub fn is_reload() -> bool {
    !HAS_MOVED.get() && !history::is_new_entry()
}

/// The back arrow calls this, since to the browser it is a link like any other.
pub fn return_to(address: String) {
    RETURNING_TO.set(address);
}

/// Whether this is the last page with a place that the player was on.
pub fn came_from(address: &str) -> bool {
    LAST.with_borrow(|last| last == address)
}

/// [`use_place`] marks its entry of the history, so one that isn't new was shown before.
fn is_return() -> bool {
    !history::is_new_entry() || RETURNING_TO.with_borrow(|address| *address == page::hash())
}

/// What [`use_keep`] kept under this name, if the player has come back to the page.
pub fn recall<T: Clone + 'static>(name: &'static str) -> Option<T> {
    let address = is_return().then(page::hash)?;
    KEPT.with_borrow(|all| {
        let kept = (all.iter()).find(|kept| kept.name == name && kept.address == address)?;
        kept.value.downcast_ref().cloned()
    })
}

fn keep(address: &str, name: &'static str, value: Rc<dyn Any>) {
    KEPT.with_borrow_mut(|all| {
        all.retain(|kept| kept.name != name || kept.address != address);
        all.push(Kept {
            address: address.into(),
            name,
            value,
        });
    });
}

/// Keeps the latest value for [`recall`].
#[hook]
pub fn use_keep<T: PartialEq + Clone + 'static>(name: &'static str, value: T) {
    let address = use_memo((), |()| page::hash());
    use_effect_with(value, move |value| {
        keep(&address, name, Rc::new(value.clone()))
    });
}

/// Like `use_state`, for state that is part of the player's place.
#[hook]
pub fn use_place_state<T, F>(name: &'static str, first: F) -> UseStateHandle<T>
where
    T: PartialEq + Clone + 'static,
    F: FnOnce() -> T,
{
    let state = use_state_eq(|| recall(name).unwrap_or_else(first));
    use_keep(name, (*state).clone());
    state
}

/// A page that has a place calls this once. It keeps how far the page is scrolled.
#[hook]
pub fn use_place() {
    let address = use_memo((), |()| page::hash());
    use_effect_with(address.clone(), |address| {
        if !is_return() {
            KEPT.with_borrow_mut(|all| all.retain(|kept| kept.address != **address));
        }
        // This comes after the page's heading has scrolled to the top.
        if let Some(top) = recall("scroll") {
            spawn_local(async move { scroll::to(top) });
        }
        history::mark_as_seen();
        RETURNING_TO.take();
        LAST.set((**address).clone());
    });
    let on_scroll = Callback::from(move |_| {
        // The browser may scroll for the next page before this one has gone.
        if page::hash() == *address {
            keep(&address, "scroll", Rc::new(scroll::top()));
        }
    });
    use_listener("scroll", on_scroll);
}
