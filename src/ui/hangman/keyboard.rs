//! The on-screen keys: in alphabetical order, nine to a row, so that each is wide enough to hit.

use yew::prelude::*;

use super::reducer::Action;
use super::words::capital;
use crate::rules::hangman::Round;
use crate::ui::widgets::on_click;

pub fn view(round: &Round, send: &Callback<Action>) -> Html {
    // A tried key stays enabled: it keeps its focus, and pressing it says why nothing happens.
    let key = |letter: char| {
        let shown = capital(letter);
        let (class, label) = match (round.has_tried(letter), round.puzzle().has(letter)) {
            (false, _) => ("key", None),
            (true, true) => ("key hit", Some(format!("{shown}, tried, there"))),
            (true, false) => ("key miss", Some(format!("{shown}, tried, not there"))),
        };
        html! {
            <button type="button" {class} aria-label={label} data-testid={format!("key-{letter}")}
                onclick={on_click(send, Action::Letter(letter))}>
                { String::from(shown) }
            </button>
        }
    };
    html! { <div class="keyboard" role="group" aria-label="Letters">{ for ('a'..='z').map(key) }</div> }
}
