//! Quiet notices about storage, at the foot of the page.

use yew::prelude::*;

use crate::browser::{device, focus};
use crate::features::stats::reminder::{Reminder, due};
use crate::link::Route;
use crate::store::Store;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub route: Route,
}

#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let with_remedy = |notice: AttrValue, remedy: AttrValue| {
        html! { <p>{ notice }{ " " }<a href={Route::Transfer.href()}>{ remedy }</a></p> }
    };
    let is_at_leisure = matches!(props.route, Route::Menu | Route::Stats | Route::Transfer);
    let rounds = store.history.records().len();
    let reminder =
        (props.route == Route::Menu).then(|| due(device::home(), store.played, store.backed_up));
    let reminder = reminder.flatten().map(|reminder| match reminder {
        Reminder::SafariForgets => (words.remind_safari(), words.export()),
        Reminder::HomeScreenStartsEmpty => (words.remind_home_screen(), words.import()),
        Reminder::BackUp if store.played > rounds => {
            (words.remind_backup_of_lessons(), words.export())
        }
        Reminder::BackUp => (words.remind_backup(rounds), words.export()),
    });
    let dismiss = use_callback(store.clone(), |_, store| {
        store.write(Store::note_backup);
        focus::to_heading();
    });
    html! {
        <div class={classes!("notices", reminder.is_some().then_some("in-view"))} role="status">
            if !store.is_keeping {
                { with_remedy(words.notice_not_kept(), words.notice_export()) }
            } else if store.has_damaged_data {
                { with_remedy(words.notice_damaged(), words.notice_download()) }
            } else if store.has_newer_data && is_at_leisure {
                <p>{ words.notice_newer() }</p>
            } else if let Some((notice, remedy)) = &reminder {
                <p class="reminder" data-testid="reminder">
                    { notice }{ " " }
                    <a class="button small" href={Route::Transfer.href()}>{ remedy }</a>
                    <button class="button small" type="button" data-testid="not-now"
                        onclick={dismiss}>
                        { words.not_now() }
                    </button>
                </p>
            }
        </div>
    }
}
