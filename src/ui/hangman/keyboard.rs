//! The on-screen keys: in alphabetical order, nine to a row, so that each is wide enough to hit.

use yew::prelude::*;

use super::reducer::Action;
use super::words::capital;
use crate::rules::hangman::Round;
use crate::ui::markup::{El, el};
use crate::ui::widgets::button;

pub fn view(round: &Round, send: &Callback<Action>) -> El {
    let mut keyboard = el("div.keyboard").attr("role", "group").label("Letters");
    for letter in (b'a'..=b'z').map(char::from) {
        // A tried key stays enabled: it keeps its focus, and pressing it says why nothing happens.
        let (id, shown) = (format!("key-{letter}"), capital(letter));
        let key = match (round.has_tried(letter), round.puzzle().has(letter)) {
            (false, _) => button("button.key", &id),
            (true, true) => button("button.key.hit", &id).label(format!("{shown}, tried, there")),
            (true, false) => {
                button("button.key.miss", &id).label(format!("{shown}, tried, not there"))
            }
        };
        keyboard = keyboard.child(
            key.text(String::from(shown))
                .sends(send, Action::Letter(letter)),
        );
    }
    keyboard
}
