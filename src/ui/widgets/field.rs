//! Text fields.

use yew::prelude::*;

use crate::browser::{events, page};
use crate::ui::markup::{El, el};

/// A controlled field: its owner keeps the raw text, and reads it only when it must.
pub fn text_field(id: &str, value: &str, on_type: Callback<String>) -> El {
    let oninput = on_type.reform(|event: InputEvent| events::typed_text(&event));
    let field = El::from(
        html! { <input type="text" autocomplete="off" value={value.to_owned()} {oninput} /> },
    );
    field.attr("id", id).test_id(id)
}

/// A field with its Guess button. Enter submits it too.
pub fn entry_form(field: El, on_submit: Callback<()>) -> El {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    El::from(html! { <form class="entry" {onsubmit} /> })
        .child(field.attr("enterkeyhint", "go"))
        .child(el("button.button.primary").text("Guess"))
}

/// A link to select by hand.
pub fn link_field(id: &str, label: &str, address: &str) -> El {
    let field = text_field(id, address, Callback::noop()).attr("readonly", "");
    el("label.field")
        .onclick(Callback::from(|_| page::select_focused_text()))
        .text(label)
        .child(field)
}
