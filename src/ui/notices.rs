//! Quiet notices about storage, at the foot of the page.

use yew::prelude::*;

use super::widgets::{link, text};
use crate::link::Route;
use crate::store::Store;

pub fn view(store: &Store, route: &Route) -> Html {
    if !store.is_keeping() {
        notice(
            "Progress isn’t being kept: storage is blocked or full. ",
            "Export it",
        )
    } else if store.has_damaged_data() {
        notice(
            "Some saved data was damaged and has been set aside. ",
            "Download it",
        )
    } else if store.has_newer_data() && matches!(route, Route::Menu | Route::Stats) {
        text(
            "p",
            "",
            "A newer version of Parlour has saved data here. It is left untouched: reload to update.",
        )
    } else {
        Html::default()
    }
}

fn notice(what: &str, remedy: &str) -> Html {
    html! { <p>{ what }{ link("", &Route::Stats, remedy) }</p> }
}
