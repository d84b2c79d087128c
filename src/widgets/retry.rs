//! What a player can do about a part, a map or a flag that has failed to arrive.

use yew::prelude::*;

use crate::browser::page;
use crate::widgets::store::StoreHandle;
use crate::widgets::words::Words;

/// A question waits so long for its picture, and is then asked in words until that is here.
pub const WORDS_AFTER_MS: u32 = 700;

/// "Reload" helps when a newer build has been deployed, and this build's parts are gone.
pub fn retry(
    message: AttrValue,
    on_retry: &Callback<()>,
    store: &StoreHandle,
    words: &Words,
) -> Html {
    html! {
        <>
            <p role="alert">
                { message }
                if store.is_keeping {
                    { " " }{ words.progress_is_safe() }
                }
            </p>
            <div class="row">
                <button class="button primary" type="button" data-testid="retry"
                    onclick={on_retry.reform(drop)}>
                    { words.try_again() }
                </button>
                <button class="button" type="button" onclick={|_| page::reload()}>
                    { words.reload() }
                </button>
            </div>
        </>
    }
}

/// Says that a map or a flag has failed or is late.
pub fn missing_picture(message: AttrValue, on_retry: &Callback<()>, words: &Words) -> Html {
    html! {
        <p class="picture-missing" role="status">
            { message }{ " " }
            <button class="button small" type="button" data-testid="retry" onclick={on_retry.reform(drop)}>
                { words.try_again() }
            </button>
        </p>
    }
}

/// What a question's picture would show, with the word that it is `missing` once it is.
pub fn in_words(description: &AttrValue, missing: Option<Html>) -> Html {
    html! { <div class="description"><p>{ description }</p>{ missing }</div> }
}
