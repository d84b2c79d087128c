//! `localStorage`, behind the store's trait.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::store::{KeyValue, Refused};

/// Where storage is blocked, it is empty and refuses every write.
pub struct LocalStorage {
    storage: Option<Storage>,
}

impl LocalStorage {
    pub fn open() -> Self {
        Self {
            storage: web_sys::window().and_then(|window| window.local_storage().ok()?),
        }
    }
}

impl KeyValue for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let key_at = |index| self.storage.as_ref()?.key(index).ok()?;
        (0..).map_while(key_at).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        // wasm-bindgen copies a string a letter at a time, which for a long history takes 30 ms.
        let text = self
            .storage
            .as_ref()?
            .unchecked_ref::<RawStorage>()
            .get_item(key)
            .ok()??;
        String::from_utf8(ENCODER.with(|encoder| encoder.encode(&text))).ok()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let storage = self.storage.as_ref().ok_or(Refused)?;
        storage.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            _ = storage.remove_item(key);
        }
    }
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

#[wasm_bindgen]
extern "C" {
    type RawStorage;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &RawStorage, key: &str) -> Result<Option<JsString>, JsValue>;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;

    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Asks the browser not to clear our storage when it runs short. Firefox asks the player.
pub fn ask_to_persist() {
    wasm_bindgen_futures::spawn_local(async {
        _ = super::files::settled(persist()).await;
    });
}
