//! Quiet notices about storage, at the foot of the page.

use yew::prelude::*;

use crate::features::stats::use_reminder;
use crate::link::Route;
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
    let is_menu_or_stats = matches!(props.route, Route::Menu | Route::Stats | Route::Transfer);
    let reminder = use_reminder(props.route == Route::Menu);
    html! {
        <div class={classes!("notices", reminder.is_some().then_some("in-view"))} role="status">
            if !store.is_keeping {
                { with_remedy(words.notice_not_kept(), words.notice_export()) }
            } else if store.has_damaged_data {
                { with_remedy(words.notice_damaged(), words.notice_download()) }
            } else if store.has_newer_data && is_menu_or_stats {
                <p>{ words.notice_newer() }</p>
            } else {
                { reminder.clone() }
            }
        </div>
    }
}
