//! The latest report from the Mind Reader, which stays until the next one replaces it.

use yew::prelude::*;

use super::report::HabitReport;
use super::saved::LastReport;
use crate::widgets::DialogButton;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[component]
pub fn LastReportButton() -> Html {
    let words = use_words();
    let report = use_stored((), |store, ()| store.get::<LastReport>(""));
    html! {
        if let Some(LastReport(save)) = &*report {
            <DialogButton id="last-report" class="card-dialog" label={words.last_report()} is_small=true>
                <button class="button" type="button" data-closes="">{ words.close() }</button>
                <HabitReport contest={save.round.clone()} />
            </DialogButton>
        }
    }
}
