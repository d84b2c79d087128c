//! What stands in for a page: one that doesn't exist, won't open, or hasn't arrived.

use yew::prelude::*;

use crate::link::{LinkError, Route};
use crate::widgets::words::use_words;
use crate::widgets::{Art, Frame, Retry};

#[derive(Properties, PartialEq)]
pub struct NotFoundProps {
    /// Why a shared link can't be opened. `None` for an unknown address.
    #[prop_or_default]
    pub error: Option<LinkError>,
}

#[component]
pub fn NotFound(props: &NotFoundProps) -> Html {
    let words = use_words();
    let (title, why) = match props.error {
        Some(error) => (words.bad_link_title(), words.bad_link(error)),
        None => (words.not_found_title(), words.not_found()),
    };
    let content = html! {
        <>
            <p>{ why }</p>
            <a class="button primary" href={Route::Menu.href()}>{ words.go_to_menu() }</a>
        </>
    };
    message_page(title, content)
}

#[derive(Properties, PartialEq)]
pub struct PageLoadingProps {
    /// Set once the page's part has failed to arrive.
    #[prop_or_default]
    pub on_retry: Option<Callback<()>>,
}

/// Shown while a page loads. It ignores keys, so that an early press can't become a move.
#[component]
pub fn PageLoading(props: &PageLoadingProps) -> Html {
    let words = use_words();
    let Some(on_retry) = &props.on_retry else {
        return message_page(words.loading(), html! {});
    };
    let remedies = html! { <Retry message={words.part_missing()} {on_retry} /> };
    message_page(words.part_missing_title(), remedies)
}

pub fn message_page(title: AttrValue, content: Html) -> Html {
    html! {
        <Frame {title}>
            <main class="sheet">
                <div class="farewell">
                    <Art class="picture" name="die" />
                    { content }
                </div>
            </main>
        </Frame>
    }
}
