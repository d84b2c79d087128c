//! A set's title, alphabet and options.

use std::rc::Rc;

use yew::prelude::*;

use super::reducer::Edit;
use crate::rules::hangman::Chances;
use crate::rules::list::{Draft, Reading};
use crate::widgets::words::use_words;
use crate::widgets::{AlphabetField, chips, radios, typed_text};

#[derive(Properties, PartialEq)]
pub struct SetOptionsProps {
    pub draft: Draft,
    pub reading: Rc<Reading>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn SetOptions(
    SetOptionsProps {
        draft,
        reading,
        edit,
    }: &SetOptionsProps,
) -> Html {
    let words = use_words();
    let count = |chances: Chances| words.digits(chances.count());
    let picture = |drawing| words.drawing_name(drawing);
    let orders =
        [false, true].map(|is_shuffled| (is_shuffled, words.create_order_name(is_shuffled)));
    html! {
        <div class="card">
            <label class="field">
                { words.create_title() }
                <input type="text" id="title" data-testid="title" autocomplete="off"
                    value={draft.title.clone()}
                    oninput={edit.reform(|event| Edit::Title(typed_text(&event)))} />
            </label>
            <AlphabetField alphabet={reading.set.alphabet} on_pick={edit.reform(Edit::Alphabet)}
                is_guessed={draft.alphabet.is_none() && !draft.is_blank()} />
            { radios(words.chances(), draft.chances, count, &edit.reform(Edit::Chances)) }
            { radios(words.create_drawing(), draft.drawing, picture, &edit.reform(Edit::Drawing)) }
            { chips(words.create_order(), orders, draft.is_shuffled, &edit.reform(Edit::Shuffled)) }
        </div>
    }
}
