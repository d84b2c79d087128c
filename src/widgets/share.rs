//! Share and Copy, with text that can be selected by hand as the last resort.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::sharing::{self, Sent, Way};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub text: AttrValue,
    /// The Copy button's label, for text that is not on the screen. The text is then shown only if
    /// copying fails.
    #[prop_or_default]
    pub copy_unseen: Option<AttrValue>,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let words = use_words();
    let last = use_state(|| None::<(AttrValue, Sent)>);
    let send = use_callback((props.text.clone(), last.setter()), |way, (text, last)| {
        let (sending, text, last) = (
            sharing::send(text.to_string(), way),
            text.clone(),
            last.clone(),
        );
        spawn_local(async move { last.set(Some((text, sending.await))) });
    });

    // "Copied" disappears when the text changes.
    let sent = last.as_ref().filter(|(text, _)| *text == props.text);
    let status = sent.and_then(|(_, sent)| match sent {
        Sent::Shared => Some(words.shared()),
        Sent::Copied => Some(words.copied()),
        Sent::Failed => Some(words.copy_failed()),
        Sent::Cancelled => None,
    });
    let shows_text = props.copy_unseen.is_some() && matches!(sent, Some((_, Sent::Failed)));
    html! {
        <div class="share">
            if sharing::has_share_sheet() {
                <button class="button primary" type="button" data-testid="share"
                    onclick={send.reform(|_| Way::Sheet)}>
                    { words.share() }
                </button>
            }
            <button class="button" type="button" data-testid="copy"
                onclick={send.reform(|_| Way::Clipboard)}>
                { props.copy_unseen.clone().unwrap_or_else(|| words.copy()) }
            </button>
            { props.children.clone() }
            if shows_text {
                <pre class="share-text" data-testid="share-text" translate="no">{ &props.text }</pre>
            }
            <p role="status">{ status }</p>
        </div>
    }
}
