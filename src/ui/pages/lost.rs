//! What stands in for a page: one that doesn't exist, won't open, or hasn't arrived.

use yew::prelude::*;

use crate::browser::page;
use crate::link::{LinkError, Route};
use crate::ui::widgets::{Art, Frame};
use crate::ui::words::use_words;

#[component]
pub fn NotFound() -> Html {
    let words = use_words();
    dead_end(
        words.not_found_title(),
        words.not_found(),
        words.go_to_menu(),
    )
}

#[derive(Properties, PartialEq)]
pub struct BadLinkProps {
    pub error: LinkError,
}

#[component]
pub fn BadLink(props: &BadLinkProps) -> Html {
    let words = use_words();
    dead_end(
        words.bad_link_title(),
        words.bad_link(props.error),
        words.go_to_menu(),
    )
}

/// While a page's part is on its way. It takes no keys, so none can become a move.
#[component]
pub fn Waiting() -> Html {
    let words = use_words();
    stand_in(words.loading(), html! {})
}

#[derive(Properties, PartialEq)]
pub struct PartMissingProps {
    pub on_retry: Callback<()>,
}

/// Reloading helps where the host has moved on to another build, and no longer has this one's parts.
#[component]
pub fn PartMissing(props: &PartMissingProps) -> Html {
    let words = use_words();
    let remedies = html! {
        <>
            <p role="alert">{ words.part_missing() }</p>
            <div class="row">
                <button class="button primary" type="button" data-testid="retry" onclick={props.on_retry.reform(drop)}>
                    { words.try_again() }
                </button>
                <button class="button" type="button" onclick={|_| page::reload()}>{ words.reload() }</button>
            </div>
        </>
    };
    stand_in(words.part_missing_title(), remedies)
}

fn dead_end(title: AttrValue, why: AttrValue, way_out: AttrValue) -> Html {
    let content = html! {
        <>
            <p>{ why }</p>
            <a class="button primary" href={Route::Menu.href()}>{ way_out }</a>
        </>
    };
    stand_in(title, content)
}

fn stand_in(title: AttrValue, content: Html) -> Html {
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
