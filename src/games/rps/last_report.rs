//! The latest report from the Mind Reader, which stays until the next one replaces it.

use yew::prelude::*;

use super::report::HabitReport;
use super::saved::LastReport;
use crate::widgets::Modal;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[component]
pub fn LastReportButton() -> Html {
    let (words, opener) = (use_words(), use_node_ref());
    let report = use_stored((), |store, ()| store.get::<LastReport>(""));
    let is_open = use_state_eq(|| false);
    let set_open = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    html! {
        if let Some(LastReport(save)) = &*report {
            <button ref={&opener} class="button small" type="button" data-testid="last-report"
                aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                { words.last_report() }
            </button>
            <Modal class="card-dialog" label={words.last_report()} is_open={*is_open}
                on_close={set_open.reform(|()| false)} {opener}>
                <button class="button" type="button" data-closes="">{ words.close() }</button>
                <HabitReport contest={save.round.clone()} />
            </Modal>
        }
    }
}
