//! Hangman's options.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::hangman::{Chances, Pool};
use crate::table::{Command, Seat};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{SoundFields, radios};

#[derive(Properties, PartialEq)]
pub struct HangmanOptionsProps {
    pub seat: Seat,
}

#[component]
pub fn HangmanOptions(HangmanOptionsProps { seat }: &HangmanOptionsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let settings = store.settings;
    let pool_name = |pool| pool_name(pool, &words);
    let count = |chances: Chances| words.digits(chances.count());
    let drawing_name = |drawing| words.drawing_name(drawing);
    html! {
        <>
            if seat.source.is_free() {
                { radios(words.pool_setting(), settings.pool, pool_name, &store.on_choose()) }
                if settings.pool == Pool::Practice {
                    <p class="note">{ words.pool_practice_note() }</p>
                }
                { radios(words.chances(), settings.chances, count, &store.on_choose()) }
                <p class="note">{ words.hangman_options_apply_later() }</p>
                { radios(words.drawing_setting(), settings.drawing, drawing_name, &store.on_choose()) }
            } else {
                <p>{ words.set_restart_note() }</p>
                <button class="button" type="button" data-testid="restart" data-closes=""
                    onclick={seat.send.reform(|_| Command::StartSetAgain)}>
                    { words.set_restart() }
                </button>
            }
            <SoundFields />
            if seat.source.is_free() {
                <a href={Route::Atlas.href()}>{ words.your_atlas() }</a>
            }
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
