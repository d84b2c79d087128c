//! Share and Copy, under text that can always be selected by hand.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button;
use crate::browser::sharing::{self, Sent, Way};
use crate::rules::rng::digest;
use crate::ui::hooks::use_local;
use crate::ui::markup::{El, el};

/// Keyed by its text, so that "Copied" never stands under other text than was copied.
pub fn share(text: String) -> El {
    let key = (digest(text.as_bytes()) as u32).to_string();
    html! { <Share {key} {text} /> }.into()
}

#[derive(Properties, PartialEq)]
struct ShareProps {
    text: String,
}

#[component]
fn Share(props: &ShareProps) -> Html {
    let last = use_local(None);
    let status = match last.get() {
        None | Some(Sent::Cancelled) => "",
        Some(Sent::Shared) => "Shared.",
        Some(Sent::Copied) => "Copied. Paste it wherever you like.",
        Some(Sent::Failed) => {
            "This browser wouldn’t copy it. Select the text above and copy it yourself."
        }
    };

    let text = props.text.clone();
    let send = Callback::from(move |way| {
        let (sending, last) = (sharing::send(text.clone(), way), last.clone());
        spawn_local(async move { last.set(Some(sending.await)) });
    });

    let sheet = || {
        button("button.button.primary", "share")
            .text("Share")
            .sends(&send, Way::Sheet)
    };
    el("div.share")
        .maybe(sharing::has_share_sheet().then(sheet))
        .child(
            button("button.button", "copy")
                .text("Copy")
                .sends(&send, Way::Clipboard),
        )
        .child(el("p").announced().text(status))
        .into()
}
