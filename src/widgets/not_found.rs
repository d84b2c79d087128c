//! What stands in for a page: one that doesn't exist, won't open, or hasn't arrived.

use yew::prelude::*;

use crate::link::{LinkError, Route};
use crate::widgets::store::StoreHandle;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Frame, retry};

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

/// It ignores keys, so that an early press can't become a move.
pub fn page_loading(words: &Words) -> Html {
    message_page(words.loading(), html! {})
}

pub fn page_missing(on_retry: &Callback<()>, store: &StoreHandle, words: &Words) -> Html {
    message_page(
        words.part_missing_title(),
        retry(words.part_missing(), on_retry, store, words),
    )
}

pub fn message_page(title: AttrValue, content: Html) -> Html {
    // The key gives a new message a heading of its own, which takes the focus.
    let key = title.to_string();
    html! {
        <Frame {key} {title}>
            <main class="sheet">
                <div class="farewell">
                    <Art class="picture" name="die" />
                    { content }
                </div>
            </main>
        </Frame>
    }
}
