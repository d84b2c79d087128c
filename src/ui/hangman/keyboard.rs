//! The on-screen keys: in alphabetical order, nine to a row, so that each is wide enough to hit.

use yew::prelude::*;

use super::message::capital;
use crate::rules::hangman::Round;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct KeyboardProps {
    pub round: Round,
    pub on_letter: Callback<char>,
}

#[component]
pub fn Keyboard(KeyboardProps { round, on_letter }: &KeyboardProps) -> Html {
    let words = use_words();
    html! {
        <div class="keyboard" role="group" aria-label={words.keyboard()}
            data-taps="varied" translate="no">
            for letter in 'a'..='z' {
                <Key {letter} is_there={round.has_tried(letter).then(|| round.puzzle().has(letter))}
                    {on_letter} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeyProps {
    letter: char,
    /// Once it has been tried.
    is_there: Option<bool>,
    on_letter: Callback<char>,
}

/// A tried key stays enabled: it keeps its focus, and pressing it says why nothing happens.
#[component]
fn Key(
    &KeyProps {
        letter,
        is_there,
        ref on_letter,
    }: &KeyProps,
) -> Html {
    let (words, shown) = (use_words(), capital(letter));
    html! {
        <button
            class={classes!("key", is_there.map(|is_there| if is_there { "hit" } else { "miss" }))}
            type="button" data-testid={format!("key-{letter}")}
            aria-label={is_there.map(|is_there| words.key_tried(&shown, is_there))}
            onclick={on_letter.reform(move |_| letter)}>
            { &shown }
        </button>
    }
}
