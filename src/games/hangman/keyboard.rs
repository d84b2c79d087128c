//! The on-screen keys: the whole alphabet in its order, in rows short enough to hit each.

use yew::prelude::*;

use crate::rules::alphabet::Alphabet;
use crate::rules::hangman::Round;
use crate::widgets::words::use_words;

/// Tells the style sheet how many keys to make room for.
pub fn size_class(alphabet: Alphabet) -> Option<&'static str> {
    match alphabet.keys().count() {
        ..=26 => None,
        27 => Some("keys-27"),
        28..=30 => Some("keys-30"),
        31..=33 => Some("keys-33"),
        _ => Some("keys-38"),
    }
}

#[derive(Properties, PartialEq)]
pub struct KeyboardProps {
    pub round: Round,
    pub on_letter: Callback<char>,
}

#[component]
pub fn Keyboard(KeyboardProps { round, on_letter }: &KeyboardProps) -> Html {
    let (words, alphabet) = (use_words(), round.puzzle().alphabet);
    html! {
        <div class="keyboard" role="group" aria-label={words.keyboard()}
            data-taps="varied" translate="no">
            for letter in alphabet.keys() {
                <Key {letter} shown={alphabet.capital(letter)}
                    is_there={round.has_tried(letter).then(|| round.puzzle().has(letter))}
                    {on_letter} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeyProps {
    letter: char,
    shown: char,
    /// Whether the letter is in the answer. `None` until it has been tried.
    is_there: Option<bool>,
    on_letter: Callback<char>,
}

/// A tried key stays enabled: it keeps its focus, and pressing it says why nothing happens.
#[component]
fn Key(
    &KeyProps {
        letter,
        shown,
        is_there,
        ref on_letter,
    }: &KeyProps,
) -> Html {
    let (words, shown) = (use_words(), shown.to_string());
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
