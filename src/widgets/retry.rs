//! What a player can do about a part that has failed to arrive.

use yew::prelude::*;

use crate::browser::page;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct RetryProps {
    pub message: AttrValue,
    pub on_retry: Callback<()>,
}

/// "Reload" helps when a newer build has been deployed, and this build's parts are gone.
#[component]
pub fn Retry(props: &RetryProps) -> Html {
    let words = use_words();
    html! {
        <>
            <p role="alert">{ &props.message }</p>
            <div class="row">
                <button class="button primary" type="button" data-testid="retry"
                    onclick={props.on_retry.reform(drop)}>
                    { words.try_again() }
                </button>
                <button class="button" type="button" onclick={|_| page::reload()}>
                    { words.reload() }
                </button>
            </div>
        </>
    }
}
