//! Files in and out: our own assets, downloads, and the file that a player picks.

use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DragEvent, Event, File, HtmlElement, HtmlInputElement, Response, TextDecoder, Url,
};

/// The result of a call that may throw at once or reject later.
pub(super) async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// A file that takes longer is reported as missing. `web/pictures.js` allows pictures the same.
const PATIENCE_MS: u32 = 5_000;

type Report = dyn Fn(Option<String>);

/// Dropping it calls off its reports.
pub struct Fetching(Rc<Report>);

/// Reports the text of one of our own files, or `None` once it has failed or is late. A late one is
/// still reported if it arrives, so that a slow connection gets there in the end.
pub fn fetch(address: String, report: impl Fn(Option<String>) + 'static) -> Fetching {
    fn tell(report: &Weak<Report>, text: Option<String>) {
        if let Some(report) = report.upgrade() {
            report(text);
        }
    }
    let fetching = Fetching(Rc::new(report));
    let (if_late, at_end) = (Rc::downgrade(&fetching.0), Rc::downgrade(&fetching.0));
    let patience = Timeout::new(PATIENCE_MS, move || tell(&if_late, None));
    spawn_local(async move {
        let text = text_at(&address).await;
        drop(patience);
        tell(&at_end, text);
    });
    fetching
}

async fn text_at(address: &str) -> Option<String> {
    let request = web_sys::window()?.fetch_with_str(address);
    let response: Response = settled(Ok(request)).await.ok()?.unchecked_into();
    settled(response.text())
        .await
        .ok()?
        .as_string()
        .filter(|_| response.ok())
}

/// `None` if the browser would not start the download.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link = web_sys::window()?.document()?.create_element("a").ok()?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}

/// The file from an input's `change`. The input is cleared, so the same file can be picked again.
pub fn take_picked(change: &Event) -> Option<File> {
    let input: HtmlInputElement = change.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Whether what is dragged is a file. If so, the browser is kept from opening it in our place.
pub fn claim_drag(event: &Event) -> bool {
    let data = event.dyn_ref().and_then(DragEvent::data_transfer);
    let has_file = data.is_some_and(|data| data.types().includes(&"Files".into(), 0));
    if has_file {
        event.prevent_default();
    }
    has_file
}

pub fn take_dropped(drop: &Event) -> Option<File> {
    let data = drop
        .dyn_ref::<DragEvent>()
        .filter(|_| claim_drag(drop))?
        .data_transfer()?;
    data.files()?.get(0)
}

/// `None` if the browser knows no encoding of that name.
pub fn decode(encoding: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(encoding)
        .ok()?
        .decode_with_u8_array(bytes)
        .ok()
}

/// Up to so many bytes.
pub async fn read_start(file: &File, length: usize) -> Option<Vec<u8>> {
    read(&file.slice_with_f64_and_f64(0.0, length as f64).ok()?).await
}

pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    let buffer = settled(Ok(file.array_buffer())).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
