//! Share and Copy, with text that can be selected by hand as the last resort.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_reveal;
use crate::browser::sharing::{self, Sent, Way};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub text: AttrValue,
    /// The Copy button's label, for text that is not on the screen. The text is then shown only if
    /// copying fails.
    #[prop_or_default]
    pub copy_unseen: Option<AttrValue>,
    /// Makes it a single Share button, which copies where it can't share. Once that is pressed, this
    /// shows under it, with the text and Copy.
    #[prop_or_default]
    pub behind: Option<Html>,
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
    let has_failed = matches!(sent, Some((_, Sent::Failed)));
    let (has_sheet, is_single) = (
        sharing::has_share_sheet(),
        props.behind.is_some() && last.is_none(),
    );
    let answer = use_reveal(status.is_some() || (props.behind.is_some() && !is_single));
    let copy_label = match &props.copy_unseen {
        _ if is_single => words.share(),
        Some(label) => label.clone(),
        None => words.copy(),
    };
    html! {
        <div ref={answer} class="share">
            if has_sheet {
                <button class="button primary" type="button" data-testid="share"
                    onclick={send.reform(|_| Way::Sheet)}>
                    { words.share() }
                </button>
            }
            <button class={classes!("button", (props.behind.is_some() && !has_sheet).then_some("primary"))}
                type="button" data-testid="copy" hidden={is_single && has_sheet}
                onclick={send.reform(|_| Way::Clipboard)}>
                { copy_label }
            </button>
            { props.children.clone() }
            <p role="status">{ status }</p>
            if props.behind.is_some() || (props.copy_unseen.is_some() && has_failed) {
                <div class="stack" hidden={is_single}>
                    { props.behind.clone() }
                    <pre class="share-text" data-testid="share-text" translate="no">{ &props.text }</pre>
                </div>
            }
        </div>
    }
}
