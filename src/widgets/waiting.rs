//! The mark on a link that leads to a round under way.

use yew::prelude::*;

use crate::widgets::words::Words;

pub fn waiting_mark(words: &Words) -> Html {
    let label = words.round_waiting();
    html! { <span class="waiting" role="img" aria-label={&label} title={&label} data-testid="waiting" /> }
}
