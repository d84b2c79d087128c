//! Whether Parlour is ready to be played offline, as `web/offline.js` has found.

use yew::prelude::*;

use crate::browser::page;
use crate::widgets::hooks::use_listener;
use crate::widgets::words::use_words;

#[component]
pub fn Offline() -> Html {
    let words = use_words();
    let read = || page::marked("data-offline");
    let state = use_state_eq(read);
    let setter = state.setter();
    let read_again = Callback::from(move |()| setter.set(read()));
    use_listener("parlour:offline", read_again.reform(drop));
    // It may have changed since this rendered, with nobody listening yet.
    use_effect_with((), move |()| read_again.emit(()));
    let status = match state.as_deref() {
        Some("ready") => words.offline_ready(),
        Some("partial") => words.offline_partial(),
        Some("unavailable") => words.offline_unavailable(),
        Some(_) | None => words.offline_waiting(),
    };
    html! {
        <section class="card">
            <h2>{ words.offline_title() }</h2>
            <p role="status" data-testid="offline">{ status }</p>
        </section>
    }
}
