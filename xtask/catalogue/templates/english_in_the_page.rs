// With the `live-words` feature, this is compiled into the app below the generated calls.

/// A message's conditions and texts, from the JSON that xtask puts in the page.
fn english_in_the_page(id: &str) -> &'static [(&'static str, &'static str)] {
    type Messages = std::collections::BTreeMap<String, Vec<(&'static str, &'static str)>>;

    fn read() -> Option<Messages> {
        let document = web_sys::window()?.document()?;
        let json = document.get_element_by_id("live-words")?.text_content()?;
        let mut json: serde_json::Value = serde_json::from_str(&json).ok()?;
        let messages = Box::leak(Box::new(json["messages"].take()));
        serde::Deserialize::deserialize(&*messages).ok()
    }

    static MESSAGES: std::sync::LazyLock<Messages> =
        std::sync::LazyLock::new(|| read().expect("live-words works only under scripts/serve"));
    &MESSAGES[id]
}
