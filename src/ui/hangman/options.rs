//! Hangman's options.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Pool};
use crate::ui::store::use_store;
use crate::ui::table::{Command, Options, Source};
use crate::ui::widgets::radios;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct HangmanOptionsProps {
    pub source: Source,
    pub send: Callback<Command>,
}

#[component]
pub fn HangmanOptions(HangmanOptionsProps { source, send }: &HangmanOptionsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let settings = store.settings;
    let pool_name = |pool| match pool {
        Pool::World => words.pool_world(),
        Pool::Populous => words.pool_populous(),
        Pool::Continent(continent) => words.continent_name(continent),
        Pool::Practice => words.pool_practice(),
    };
    html! {
        if source.is_free() {
            <Options game={Game::Hangman}>
                { radios(words.pool_setting(), settings.pool, pool_name, &store.on_choose()) }
                if settings.pool == Pool::Practice {
                    <p class="note">{ words.pool_practice_note() }</p>
                }
                { radios(words.chances(), settings.chances, |chances: Chances| words.digits(chances.count()), &store.on_choose()) }
                { radios(words.drawing_setting(), settings.drawing, |drawing| words.drawing_name(drawing), &store.on_choose()) }
                <p class="note">{ words.options_apply_later() }</p>
                <a href={Route::Atlas.href()}>{ words.your_atlas() }</a>
            </Options>
        } else if source.word_set().is_some() {
            <Options game={Game::Hangman}>
                <p>{ words.set_restart_note() }</p>
                <button class="button" type="button" data-testid="restart" popovertarget="options"
                    onclick={send.reform(|_| Command::StartSetAgain)}>
                    { words.set_restart() }
                </button>
            </Options>
        }
    }
}
