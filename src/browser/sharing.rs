//! The share sheet and the clipboard. Both need a secure context, and must start inside a click.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::files::settled;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = share)]
    static SHARE: JsValue;

    #[wasm_bindgen(js_namespace = navigator, catch)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Sheet,
    Clipboard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sent {
    Shared,
    Copied,
    Cancelled,
    Failed,
}

pub fn has_share_sheet() -> bool {
    SHARE.with(JsValue::is_function)
}

/// Starts sharing at once, inside the click. If the share sheet fails, the text is copied instead.
pub fn send(text: String, way: Way) -> impl Future<Output = Sent> {
    let started = match way {
        Way::Sheet => {
            let data = Object::new();
            _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
            share(&data)
        }
        Way::Clipboard => write_text(&text),
    };
    async move {
        match (way, settled(started).await) {
            (Way::Sheet, Ok(_)) => Sent::Shared,
            (Way::Sheet, Err(error)) if is_cancellation(&error) => Sent::Cancelled,
            (Way::Sheet, Err(_)) if settled(write_text(&text)).await.is_ok() => Sent::Copied,
            (Way::Clipboard, Ok(_)) => Sent::Copied,
            (_, Err(_)) => Sent::Failed,
        }
    }
}

fn is_cancellation(error: &JsValue) -> bool {
    Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
}
