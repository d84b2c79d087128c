//! A country's flag. `web/pictures.js` makes one that hangs fail, so that its `alt` shows.

use yew::prelude::*;

use super::{WORDS_AFTER_MS, in_words, missing_picture};
use crate::browser::{downloads, page};
use crate::rules::countries::Country;
use crate::widgets::hooks::use_elapsed;
use crate::widgets::words::use_words;

fn address(country: Country) -> String {
    let code = country.code().as_str().to_ascii_lowercase();
    page::asset(&format!("flags/{code}.svg"))
}

#[derive(Properties, PartialEq)]
pub struct FlagProps {
    pub country: Country,
    pub alt: AttrValue,
}

/// For where its `alt` is as good as the picture.
pub fn flag(country: Country, alt: AttrValue) -> Html {
    html! { <img class="flag" src={address(country)} {alt} /> }
}

/// A flag that says when it is missing, and can be tried again.
pub struct WatchedFlag {
    pub picture: Html,
    pub missing: Option<Html>,
    is_here: bool,
}

/// The component keeps the country that it first renders with.
#[hook]
pub fn use_flag(country: Country, alt: AttrValue) -> WatchedFlag {
    let (words, src) = (use_words(), use_state(|| address(country)));
    let has_arrived = use_state_eq(|| None);
    let settle = use_callback(has_arrived.setter(), |news, state| state.set(news));
    let on_retry = use_callback((src.setter(), settle.clone()), move |(), (src, settle)| {
        src.set(address(country) + &downloads::query(true));
        settle.emit(None);
    });
    WatchedFlag {
        picture: html! {
            <img class="flag" src={(*src).clone()} {alt}
                onload={settle.reform(|_| Some(true))} onerror={settle.reform(|_| Some(false))} />
        },
        missing: (*has_arrived == Some(false))
            .then(|| missing_picture(words.flag_missing(), &on_retry, &words)),
        is_here: *has_arrived == Some(true),
    }
}

/// A flag to be named. Its `alt` describes it, and asks the question while the picture can't.
#[component]
pub fn FlagQuestion(props: &FlagProps) -> Html {
    let flag = use_flag(props.country, props.alt.clone());
    let is_slow = use_elapsed((!flag.is_here).then_some(0), WORDS_AFTER_MS);
    html! {
        <>
            if is_slow || flag.missing.is_some() {
                { in_words(&props.alt, flag.missing) }
            }
            { flag.picture }
        </>
    }
}
