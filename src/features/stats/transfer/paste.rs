//! Importing an export that was shared or copied as text.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::widgets::Details;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub on_import: Callback<String>,
}

#[component]
pub fn Paste(props: &PasteProps) -> Html {
    let (words, field) = (use_words(), use_node_ref());
    // The text may be megabytes long, so it is read only when it is wanted.
    let onclick = use_callback(
        (field.clone(), props.on_import.clone()),
        |_, (field, on_import)| {
            if let Some(field) = field.cast::<HtmlTextAreaElement>() {
                on_import.emit(field.value());
            }
        },
    );
    html! {
        <Details summary={words.paste_summary()}>
            <div class="stack">
                <textarea ref={field} rows="3" data-testid="paste" aria-label={words.paste_field()}
                    spellcheck="false" autocapitalize="off" autocomplete="off" />
                <button class="button" type="button" data-testid="import-pasted" {onclick}>
                    { words.paste_import() }
                </button>
            </div>
        </Details>
    }
}
