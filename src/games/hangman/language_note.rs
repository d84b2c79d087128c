//! The line over a round that was begun before the player changed the language.

use yew::prelude::*;

use crate::browser::intl::Named;
use crate::rules::alphabet::Alphabet;
use crate::rules::hangman::Round;
use crate::rules::playable::Playable;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::words::{Words, use_words};

/// `None` if the round is over, or in the player's language. Only for rounds that we deal.
pub fn language_note(round: &Round, words: &Words) -> Option<Html> {
    let alphabet = round.puzzle().alphabet;
    let is_foreign = alphabet != words.lexicon().alphabet() && !round.finished();
    is_foreign.then(|| lazy_unseen(move || note(alphabet)))
}

part! { table: fn note(alphabet: Alphabet) -> Html { html! { <Note {alphabet} /> } } }

#[derive(Properties, PartialEq)]
struct NoteProps {
    alphabet: Alphabet,
}

#[component]
fn Note(props: &NoteProps) -> Html {
    let words = use_words();
    let language = words.name(Named::Language, props.alphabet.language());
    html! { <p class="round-language" data-testid="round-language">{ words.round_language(&language) }</p> }
}
