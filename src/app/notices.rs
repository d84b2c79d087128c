//! The notice about storage. There is one at a time, the gravest.

use yew::prelude::*;

use super::kept::WORK;
use crate::browser::focus;
use crate::features::stats::BackupReminder;
use crate::link::Route;
use crate::store::Store;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub route: Route,
}

#[component]
pub fn Notices(NoticesProps { route }: &NoticesProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let dismiss_import = use_callback(store.clone(), |_, store| {
        store.write(Store::forget_unfinished_import);
        focus::to_heading();
    });
    let remedy =
        |label: AttrValue| html! { <>{ " " }<a href={Route::Transfer.href()}>{ label }</a></> };
    let is_stats = matches!(route, Route::Stats | Route::Transfer);
    // On these pages the player looks at what is kept, and no game is interrupted.
    let shows_work = matches!(
        route,
        Route::Menu | Route::Sets | Route::Class(_) | Route::Results(_) | Route::Atlas
    );
    let place = if !store.is_keeping {
        Some("on-top")
    } else {
        shows_work.then_some("in-view")
    };
    html! {
        <div class={classes!("notices", place)} role="status">
            if !store.is_keeping {
                <p data-testid="not-saved">{ words.notice_not_kept() }{ remedy(words.notice_export()) }</p>
            } else if store.has_unfinished_import && (shows_work || is_stats) {
                <p class="reminder" data-testid="import-unfinished">
                    { words.notice_import_unfinished() }{ " " }
                    <a class="button small" href={Route::Transfer.href()}>{ words.import() }</a>
                    <button class="button small" type="button" onclick={dismiss_import}>{ words.not_now() }</button>
                </p>
            } else if store.has_damaged_data {
                <p>{ words.notice_damaged() }{ remedy(words.notice_download()) }</p>
            } else if store.has_newer_data && (*route == Route::Menu || is_stats) {
                <p>{ words.notice_newer() }</p>
            } else if shows_work {
                { lazy_unseen(reminder) }
            }
        </div>
    }
}

part! { reminder: fn reminder() -> Html { html! { <BackupReminder kinds={&WORK[..]} /> } } }
