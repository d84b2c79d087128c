//! The mark on a link that leads to a round under way, or to a lesson that is due.

use yew::prelude::*;

use crate::widgets::words::Words;

pub fn waiting_mark(words: &Words) -> Html {
    mark(words.round_waiting(), "waiting")
}

pub fn due_mark(words: &Words) -> Html {
    mark(words.lesson_waiting(), "due")
}

fn mark(label: AttrValue, id: &'static str) -> Html {
    html! { <span class="waiting" role="img" aria-label={&label} title={&label} data-testid={id} /> }
}
