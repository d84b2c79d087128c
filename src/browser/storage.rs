//! `localStorage`, behind the store's trait.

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
        self.storage.as_ref()?.get_item(key).ok()?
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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

/// Asks the browser not to clear our storage when it runs short. Firefox asks the player.
pub fn ask_to_persist() {
    wasm_bindgen_futures::spawn_local(async {
        _ = super::files::settled(persist()).await;
    });
}
