//! Files in and out: those that a player saves, and those that a player picks.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, Event, File, HtmlElement, HtmlInputElement, Url};

/// Awaits a JavaScript promise. A throw and a rejection both come back as `Err`.
pub(super) async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// `None` if the browser would not start the download.
pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let blob = gloo_file::Blob::new_with_options(text, Some(media_type));
    let address = Url::create_object_url_with_blob(blob.as_ref()).ok()?;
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

/// Whether a file is being dragged. If so, stops the browser from leaving our page to open it.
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

/// Reads at most the first `length` bytes of a file.
pub async fn read_start(file: &File, length: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, length as f64).ok()?;
    let buffer = settled(Ok(start.array_buffer())).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The browser reads it as UTF-8, or as UTF-16 if it begins with that byte-order mark.
pub async fn read_text(file: File) -> Option<String> {
    gloo_file::futures::read_as_text(&gloo_file::File::from(file))
        .await
        .ok()
}
