//! The strip above every page, for a language that is missing or a site that has moved.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::widgets::hooks::use_listener;
use crate::widgets::words::{use_language, use_words};

/// `web/offline.js` sets it.
const MOVED: &str = "data-moved";

#[component]
pub fn Banner() -> Html {
    let (words, choice, update) = (use_words(), use_language(), use_force_update());
    let redraw = Callback::from(move |()| update.force_update());
    use_listener("parlour:offline", redraw.reform(drop));

    let wanted = choice.wanted;
    let (id, message, remedy, on_close) = if choice.is_missing {
        let picker = choice.clone();
        let retry = html! {
            <button class="button" type="button" onclick={move |_| picker.pick(wanted)}>
                { words.try_again() }
            </button>
        };
        let message = words.language_missing(wanted.name);
        (
            "language-missing",
            message,
            retry,
            Callback::from(move |()| choice.do_without()),
        )
    } else if page::marked(MOVED).is_some() {
        let export =
            html! { <a class="button" href={Route::Transfer.href()}>{ words.moved_export() }</a> };
        let forget = redraw.reform(|()| page::mark(MOVED, None));
        ("moved", words.moved(), export, forget)
    } else {
        return html! {};
    };
    html! {
        <div class="banner" role="alert" data-testid={id}>
            <p>{ message }</p>
            { remedy }
            <button class="button" type="button" onclick={on_close.reform(drop)}>{ words.close() }</button>
        </div>
    }
}
