//! Share and Copy, under text that can always be selected by hand.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{button, element, on_click};
use crate::browser::page;
use crate::browser::sharing::{self, Sent, Way};

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub text: String,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let last = use_state(|| None::<(String, Sent)>);
    let status = match &*last {
        Some((text, sent)) if *text == props.text => match sent {
            Sent::Shared => "Shared.",
            Sent::Copied => "Copied. Paste it wherever you like.",
            Sent::Cancelled => "",
            Sent::Failed => {
                "This browser wouldn’t copy it. Select the text above and copy it yourself."
            }
        },
        _ => "",
    };

    let text = props.text.clone();
    let send = Callback::from(move |way| {
        let sending = sharing::send(text.clone(), way);
        let (last, text) = (last.clone(), text.clone());
        spawn_local(async move { last.set(Some((text, sending.await))) });
    });

    element(
        "div",
        "share",
        &[
            match sharing::has_share_sheet() {
                true => button(
                    "button primary",
                    "share",
                    "Share",
                    on_click(&send, Way::Sheet),
                ),
                false => Html::default(),
            },
            button("button", "copy", "Copy", on_click(&send, Way::Clipboard)),
            html! { <p role="status">{ status }</p> },
        ],
    )
}

/// A link to select by hand.
pub fn link_field(id: &'static str, label: &str, address: &str) -> Html {
    let onfocus = Callback::from(|_| page::select_focused_text());
    let input = html! { <input type="text" readonly=true data-testid={id} value={address.to_owned()} {onfocus} /> };
    element("label", "field", &[label.into(), input])
}
