//! Where an element is, and how large.

use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, ResizeObserver};

/// Where the pointer is, in pixels from the element's top left.
pub fn place_in(element: &Element, event: &MouseEvent) -> (f32, f32) {
    let bounds = element.get_bounding_client_rect();
    (
        (f64::from(event.client_x()) - bounds.left()) as f32,
        (f64::from(event.client_y()) - bounds.top()) as f32,
    )
}

/// Reports an element's width and height, at the start and at each change, until it is dropped.
pub struct Watch {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl Watch {
    pub fn new(element: &Element, report: impl Fn((f32, f32)) + 'static) -> Option<Self> {
        let watched = element.clone();
        let report = Closure::new(move || {
            let bounds = watched.get_bounding_client_rect();
            report((bounds.width() as f32, bounds.height() as f32));
        });
        let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).ok()?;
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
