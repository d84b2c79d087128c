//! Quiet notices about storage, at the foot of the page.

use crate::link::Route;
use crate::store::Store;
use crate::ui::markup::{El, el};
use crate::ui::widgets::link;

pub fn view(store: &Store, route: &Route) -> Option<El> {
    if !store.is_keeping() {
        Some(notice(
            "Progress isn’t being kept: storage is blocked or full. ",
            "Export it",
        ))
    } else if store.has_damaged_data() {
        Some(notice(
            "Some saved data was damaged and has been set aside. ",
            "Download it",
        ))
    } else {
        let newer = "A newer version of Parlour has saved data here. It is left untouched: reload to update.";
        (store.has_newer_data() && matches!(route, Route::Menu | Route::Stats))
            .then(|| el("p").text(newer))
    }
}

fn notice(what: &str, remedy: &str) -> El {
    el("p")
        .text(what)
        .child(link("a", &Route::Stats).text(remedy))
}
