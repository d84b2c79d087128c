//! Two players' options.

use std::rc::Rc;

use yew::prelude::*;

use super::names::NameFields;
use super::saved::PlayerNames;
use crate::browser::intl;
use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::hangman::Chances;
use crate::rules::high_low::Range;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{AlphabetField, SoundFields, radios};

#[derive(Properties, PartialEq)]
pub struct PairOptionsProps {
    pub game: Game,
    pub player_names: Rc<PlayerNames>,
    pub keep_player_names: Callback<PlayerNames>,
    pub can_undo_new_match: bool,
    pub on_new_match: Callback<()>,
}

#[component]
pub fn PairOptions(props: &PairOptionsProps) -> Html {
    let (store, words, player_names) = (use_store(), use_words(), props.player_names.clone());
    let settings = &store.settings;
    let alphabet = player_names
        .alphabet
        .or(intl::alphabets().first().copied())
        .unwrap_or(Alphabet::ENGLISH);
    let on_pick = props.keep_player_names.reform(move |alphabet| PlayerNames {
        alphabet: Some(alphabet),
        ..(*player_names).clone()
    });
    let count = |chances: Chances| words.digits(chances.count());
    let range = |range: Range| words.range_option(range.max(), range.chances());
    html! {
        <>
            <NameFields player_names={props.player_names.clone()} on_change={&props.keep_player_names} />
            if props.game == Game::Hangman {
                <AlphabetField {alphabet} {on_pick} />
                { radios(words.chances(), settings.get(), count, &store.on_choose()) }
                { radios(words.drawing_setting(), settings.get(), |drawing| words.drawing_name(drawing), &store.on_choose()) }
            } else if props.game == Game::HighLow {
                { radios(words.range_setting(), settings.get(), range, &store.on_choose()) }
            }
            <SoundFields />
            <button class="button" type="button" data-testid="new-match" data-closes=""
                onclick={props.on_new_match.reform(drop)}>
                { if props.can_undo_new_match { words.new_match_undo() } else { words.new_match() } }
            </button>
        </>
    }
}
