//! The shelf's links to the markbook, and to the results of the latest sets.

use yew::prelude::*;

use super::saved::{classes, sheets, versions};
use crate::link::Route;
use crate::rules::markbook::{SetResults, pupil_count};
use crate::rules::sets::Version;
use crate::store::Store;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

const MOST_SETS: usize = 3;

#[component]
pub fn ClassLinks() -> Html {
    let (words, sets) = (use_words(), use_stored((), |store, ()| latest_sets(store)));
    html! {
        <>
            <h2>{ words.shelf_results() }</h2>
            <div class="row" data-testid="classes">
                for (version, count) in sets.iter() {
                    <a class="button" href={Route::Class(version.family).href()}>
                        <span>
                            <bdi translate="no">{ words.set_title(&version.title) }</bdi>
                            { " " }
                            <span class="note">{ words.class_pupils(*count) }</span>
                        </span>
                    </a>
                }
                <a class="button" data-testid="open-markbook" href={Route::Classes.href()}>{ words.book_open() }</a>
            </div>
        </>
    }
}

/// The latest version of each, and how many pupils have results for any of its versions.
fn latest_sets(store: &Store) -> Vec<(Version, usize)> {
    let (versions, classes) = (versions(store), classes(store));
    let count = |(place, version): (usize, &Version)| {
        let is_kin = |other: &&Version| other.family == version.family;
        if versions[..place].iter().any(|later| is_kin(&later)) {
            return None;
        }
        let kin = versions.iter().filter(is_kin);
        let sheets = kin.flat_map(|it| sheets(store, Some(it.id))).collect();
        // Counting pupils needs none of the words.
        let count = pupil_count(&SetResults::join(&[], &[], sheets), &classes);
        (count > 0).then(|| (version.clone(), count))
    };
    versions
        .iter()
        .enumerate()
        .filter_map(count)
        .take(MOST_SETS)
        .collect()
}
