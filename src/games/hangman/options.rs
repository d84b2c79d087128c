//! Hangman's options.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::hangman::{Chances, Pool};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{SoundFields, radios};

#[component]
pub fn HangmanOptions() -> Html {
    let (store, words) = (use_store(), use_words());
    let settings = &store.settings;
    let pool_name = |pool| pool_name(pool, &words);
    let count = |chances: Chances| words.digits(chances.count());
    let drawing_name = |drawing| words.drawing_name(drawing);
    html! {
        <>
            { radios(words.pool_setting(), settings.get(), pool_name, &store.on_choose()) }
            if settings.get::<Pool>() == Pool::Practice {
                <p class="note">{ words.pool_practice_note() }</p>
            }
            { radios(words.chances(), settings.get(), count, &store.on_choose()) }
            <p class="note">{ words.hangman_options_apply_later() }</p>
            { radios(words.drawing_setting(), settings.get(), drawing_name, &store.on_choose()) }
            <SoundFields />
            <a class="button small" href={Route::Atlas.href()}>{ words.your_atlas() }</a>
        </>
    }
}

pub fn pool_name(pool: Pool, words: &Words) -> AttrValue {
    match pool {
        Pool::World => words.pool_world(),
        Pool::Populous => words.pool_populous(),
        Pool::Continent(continent) => words.continent_name(continent),
        Pool::Practice => words.pool_practice(),
    }
}
