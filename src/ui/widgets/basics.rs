//! The smallest pieces.

use yew::prelude::*;

use crate::link::Route;
use crate::ui::markup::{El, el, pair};

pub fn link(selector: &'static str, route: &Route) -> El {
    el(selector).attr("href", route.href())
}

/// `id` is its handle for tests.
pub fn button(selector: &'static str, id: &str) -> El {
    el(selector).attr("type", "button").test_id(id)
}

/// A term and its value, for a `dl`.
pub fn fact(term: &str, value: El) -> El {
    el("div").child(el("dt").text(term)).child(value)
}

/// A decorative picture from `assets/art.svg`.
pub fn art(selector: &'static str, name: &str) -> El {
    el(selector)
        .decorative()
        .child(el("use").attr("href", format!("#{name}")))
}

/// Every page but the menu: the way back, the title and any tool, then the page's `main`.
pub fn frame(title: &str, tool: Option<El>, main: El) -> El {
    let back = link("a.icon-button", &Route::Menu)
        .label("Parlour menu")
        .child(art("svg.icon", "back"));
    let bar = el("header.bar")
        .child(back)
        .child(el("h1").takes_focus(false).text(title))
        .maybe(tool);
    pair(bar, main)
}

/// Sends the action that an event stands for, if it stands for one.
pub fn on_some<E: 'static, A: 'static>(
    send: &Callback<A>,
    action: impl Fn(E) -> Option<A> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| {
        action(event)
            .into_iter()
            .for_each(|action| send.emit(action))
    })
}
