//! Two players' options.

use std::rc::Rc;

use yew::prelude::*;

use super::NameFields;
use crate::browser::intl;
use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::hangman::Chances;
use crate::rules::high_low::Range;
use crate::store::Company;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{AlphabetField, SoundFields, radios};

#[derive(Properties, PartialEq)]
pub struct PairOptionsProps {
    pub game: Game,
    pub company: Rc<Company>,
    pub keep_company: Callback<Company>,
    pub can_undo_new_match: bool,
    pub on_new_match: Callback<()>,
}

#[component]
pub fn PairOptions(props: &PairOptionsProps) -> Html {
    let (store, words, company) = (use_store(), use_words(), props.company.clone());
    let settings = store.settings;
    let alphabet = company
        .alphabet
        .or(intl::alphabets().first().copied())
        .unwrap_or(Alphabet::ENGLISH);
    let on_pick = props.keep_company.reform(move |alphabet| Company {
        alphabet: Some(alphabet),
        ..(*company).clone()
    });
    let count = |chances: Chances| words.digits(chances.count());
    let range = |range: Range| words.range_option(range.max(), range.chances());
    html! {
        <>
            <NameFields company={props.company.clone()} on_change={&props.keep_company} />
            if props.game == Game::Hangman {
                <AlphabetField {alphabet} {on_pick} />
                { radios(words.chances(), settings.chances, count, &store.on_choose()) }
                { radios(words.drawing_setting(), settings.drawing, |drawing| words.drawing_name(drawing), &store.on_choose()) }
            } else if props.game == Game::HighLow {
                { radios(words.range_setting(), settings.range, range, &store.on_choose()) }
            }
            <SoundFields />
            <button class="button" type="button" data-testid="new-match" data-closes=""
                onclick={props.on_new_match.reform(drop)}>
                { if props.can_undo_new_match { words.new_match_undo() } else { words.new_match() } }
            </button>
        </>
    }
}
