//! JSON that the browser has parsed, and keeps. For a large file of which little is read.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

pub struct Json(JsValue);

impl From<JsValue> for Json {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl Json {
    pub fn field(&self, name: &str) -> Option<Self> {
        Self::present(Reflect::get(&self.0, &name.into()))
    }

    pub fn item(&self, place: u32) -> Option<Self> {
        Self::present(Reflect::get_u32(&self.0, place))
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    fn present(found: Result<JsValue, JsValue>) -> Option<Self> {
        found.ok().filter(|value| !value.is_undefined()).map(Self)
    }
}
