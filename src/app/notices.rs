//! The notice about storage. There is one at a time, the gravest.

use yew::prelude::*;

use super::kept::WORK;
use crate::browser::focus;
use crate::features::stats::BackupReminder;
use crate::link::Route;
use crate::store::Store;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::{StoreHandle, use_store};
use crate::widgets::words::{Words, use_words};

/// That nothing is being kept is said at once. The other notices can wait for their part.
pub fn notices(route: &Route, store: &StoreHandle, words: &Words) -> Html {
    let (shows_work, is_stats) = (shows_work(route), is_stats(route));
    let place = if !store.is_keeping {
        Some("on-top")
    } else {
        shows_work.then_some("in-view")
    };
    let lesser = route.clone();
    html! {
        <div class={classes!("notices", place)} role="status">
            if !store.is_keeping {
                <p data-testid="not-saved">{ words.notice_not_kept() }{ remedy(words.notice_export()) }</p>
            } else if shows_work || is_stats || store.has_damaged_data {
                // With the key, each page asks again for a part that has failed.
                <key={route.href()}>{ lazy_unseen(move || lesser_notice(lesser.clone())) }</>
            }
        </div>
    }
}

part! { menu: fn lesser_notice(route: Route) -> Html { html! { <LesserNotice {route} /> } } }

#[derive(Properties, PartialEq)]
struct LesserNoticeProps {
    route: Route,
}

#[component]
fn LesserNotice(LesserNoticeProps { route }: &LesserNoticeProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let dismiss_import = use_callback(store.clone(), |_, store| {
        store.write(Store::forget_unfinished_import);
        focus::to_heading();
    });
    html! {
        if store.has_unfinished_import && (shows_work(route) || is_stats(route)) {
            <p class="reminder" data-testid="import-unfinished">
                { words.notice_import_unfinished() }{ " " }
                <a class="button small" href={Route::Transfer.href()}>{ words.import() }</a>
                <button class="button small" type="button" onclick={dismiss_import}>{ words.not_now() }</button>
            </p>
        } else if store.has_damaged_data {
            <p>{ words.notice_damaged() }{ remedy(words.notice_download()) }</p>
        } else if store.has_newer_data && (*route == Route::Menu || is_stats(route)) {
            <p>{ words.notice_newer() }</p>
        } else if shows_work(route) {
            <BackupReminder kinds={&WORK[..]} />
        }
    }
}

fn remedy(label: AttrValue) -> Html {
    html! { <>{ " " }<a href={Route::Transfer.href()}>{ label }</a></> }
}

/// On these pages the player looks at what is kept, and no game is interrupted.
fn shows_work(route: &Route) -> bool {
    matches!(
        route,
        Route::Menu
            | Route::Sets
            | Route::Classes
            | Route::Class(_)
            | Route::Results(_)
            | Route::Atlas
    )
}

fn is_stats(route: &Route) -> bool {
    matches!(route, Route::Stats | Route::Transfer)
}
