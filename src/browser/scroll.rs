//! Scrolling the page, and knowing what is in view.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, ScrollBehavior,
    ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};
use yew::NodeRef;

use super::page;

/// How far the page is scrolled, in pixels.
pub fn top() -> f64 {
    let top = web_sys::window().and_then(|window| window.scroll_y().ok());
    top.unwrap_or_default()
}

pub fn to(top: f64) {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, top);
    }
}

pub fn to_top() {
    to(0.0);
}

/// Scrolls just far enough to bring an element into view.
pub fn reveal(node: &NodeRef) {
    if let Some(element) = node
        .cast::<Element>()
        .filter(|_| !page::is_unfocused_frame())
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls down by a share of the window's height: 0.5 is half a screen.
pub fn down(share: f64) {
    if let Some(window) = web_sys::window()
        && let Some(height) = window
            .inner_height()
            .ok()
            .and_then(|height| height.as_f64())
    {
        let options = ScrollToOptions::new();
        options.set_top(share * height);
        if !page::prefers_reduced_motion() {
            options.set_behavior(ScrollBehavior::Smooth);
        }
        window.scroll_by_with_scroll_to_options(&options);
    }
}

/// Reports whether an element is in view, at the start and at each change, until it is dropped.
pub struct Watch {
    observer: IntersectionObserver,
    _report: Closure<dyn Fn(Array)>,
}

impl Watch {
    pub fn new(element: &Element, report: impl Fn(bool) + 'static) -> Option<Self> {
        let report = Closure::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.pop().unchecked_into();
            report(latest.is_intersecting());
        });
        let observer = IntersectionObserver::new(report.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self {
            observer,
            _report: report,
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
