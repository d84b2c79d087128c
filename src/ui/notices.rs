//! Quiet notices about storage, at the foot of the page.

use yew::prelude::*;

use super::store::use_store;
use super::words::use_words;
use crate::link::Route;

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub route: Route,
}

#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let with_remedy = |notice: AttrValue, remedy: AttrValue| {
        html! { <p>{ notice }{ " " }<a href={Route::Stats.href()}>{ remedy }</a></p> }
    };
    html! {
        <div class="notices" role="status">
            if !store.is_keeping {
                { with_remedy(words.notice_not_kept(), words.notice_export()) }
            } else if store.has_damaged_data {
                { with_remedy(words.notice_damaged(), words.notice_download()) }
            } else if store.has_newer_data && matches!(props.route, Route::Menu | Route::Stats) {
                <p>{ words.notice_newer() }</p>
            }
        </div>
    }
}
