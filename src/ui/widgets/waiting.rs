//! The mark on a link behind which a round is under way.

use yew::prelude::*;

use crate::ui::words::Words;

pub fn waiting_mark(words: &Words) -> Html {
    let label = words.round_waiting();
    html! {
        <span class="waiting" role="img" aria-label={&label} title={&label} data-testid="waiting" />
    }
}
