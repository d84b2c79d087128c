//! Our own files: the map and the languages. The page fetches them (`web/downloads.js`), so that it
//! can hold back whatever it is fetching in the background.

use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::files::settled;
use super::json::Json;

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchText)]
    fn fetch_text(address: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchWords)]
    fn fetch_words(tag: &str, query: &str) -> Result<Promise, JsValue>;
}

/// A file that takes longer is reported as missing. `web/pictures.js` allows pictures the same.
const PATIENCE_MS: u32 = 5_000;

type Report = dyn Fn(Option<Json>);

/// Dropping it cancels its reports.
pub struct Fetching(Rc<Report>);

pub fn text(address: &str, report: impl Fn(Option<String>) + 'static) -> Fetching {
    let report = move |file: Option<Json>| report(file.and_then(|file| file.text()));
    follow(fetch_text(address), Rc::new(report))
}

pub fn words(tag: &str, is_retry: bool, report: impl Fn(Option<Json>) + 'static) -> Fetching {
    follow(fetch_words(tag, &query(is_retry)), Rc::new(report))
}

/// What ends a file's address for one try. A browser would hold a retry back behind a request for
/// the same address that hangs, so each has an address of its own.
pub fn query(is_retry: bool) -> String {
    match is_retry {
        true => format!("?{:x}", super::seed()),
        false => String::new(),
    }
}

/// Reports the file, or `None` once it has failed or is late. A late one is still reported if it
/// arrives, so that a slow connection gets there in the end.
fn follow(request: Result<Promise, JsValue>, report: Rc<Report>) -> Fetching {
    fn tell(report: &Weak<Report>, file: Option<Json>) {
        if let Some(report) = report.upgrade() {
            report(file);
        }
    }
    let fetching = Fetching(report);
    let (if_late, at_end) = (Rc::downgrade(&fetching.0), Rc::downgrade(&fetching.0));
    let patience = Timeout::new(PATIENCE_MS, move || tell(&if_late, None));
    spawn_local(async move {
        let file = settled(request).await.ok().map(Json::from);
        drop(patience);
        tell(&at_end, file);
    });
    fetching
}
