//! Format version 2, as players have it. The second release's own build wrote these fixtures, with
//! every kind of data in them. Never write them again, and never change a value here.

use serde_json::Value;

use super::*;
use crate::features::classes;
use crate::features::learn::{self, AnswerLine};
use crate::features::sets::Shelved;
use crate::link::{Link, Route, friend, hand_in};
use crate::store::Theme;

pub const STORAGE: &str = include_str!("../../../tests/fixtures/v2/storage.json");
/// An export of that storage.
pub const FILE: &str = include_str!("../../../tests/fixtures/v2/export.json");
/// A device that was played on in the first release and then in the second, which was told to forget.
const AFTER_VERSION_1: &str = include_str!("../../../tests/fixtures/v2/after-v1.json");
const LINKS: &str = include_str!("../../../tests/fixtures/v2/links.json");

/// What the second release wrote for a draft, a friend, a result and a set that were deleted.
const DELETED: [&str; 4] = [
    "draft:66267e88f4a87b58",
    "friend:361:4283947349",
    "result:568cd753ef57d633:a1077da6e009bff6:0",
    "set:65359c1bd429295c",
];

/// A file without its version, the keys of answers, whose names are random, and what no longer travels.
fn comparable(file: &str) -> Value {
    let mut json: Value = serde_json::from_str(file).unwrap();
    let entries = json["entries"].as_object_mut().unwrap();
    entries.retain(|key, _| {
        !key.starts_with("answers:") && key != "learning" && !DELETED.contains(&key.as_str())
    });
    json["version"].take();
    json
}

/// The titles of the drafts and of the links.
fn shelf(store: &Store) -> Vec<String> {
    let drafts = store.drafts().into_iter().map(|kept| kept.draft.title);
    let links = store
        .all::<Shelved>("")
        .into_iter()
        .map(|kept| kept.value.link);
    let links = links.map(|link| link.word_set().unwrap().title.clone());
    let mut titles: Vec<_> = drafts
        .chain(links)
        .filter(|title| !title.is_empty())
        .collect();
    titles.sort();
    titles
}

#[test]
fn its_storage_and_its_export_both_open_whole() {
    let (storage, mut store) = device();
    store.import(FILE).unwrap();
    for mut store in [tab(&storage_of(STORAGE)), tab(&storage)] {
        assert_eq!(comparable(&store.export()), comparable(FILE));
        assert_eq!(
            (ids(&store).len(), store.lines::<AnswerLine>().len()),
            (70, 98)
        );
        assert_eq!(
            shelf(&store),
            ["From a colleague", "Planets", "Week 3", "Week 3"]
        );
        assert!(!store.has_damaged_data() && !store.has_newer_data());
    }
}

#[test]
fn opening_its_storage_rewrites_nothing() {
    let storage = storage_of(STORAGE);
    tab(&storage).export();
    assert_eq!(storage.entries(), storage_of(STORAGE).entries());
    assert_eq!(tab(&storage).import(FILE), Ok(Imported::default()));
}

#[test]
fn an_import_counts_a_pupil_once_and_works_out_what_is_due() {
    let (_, mut store) = device();
    let imported = store.import(FILE).unwrap();
    assert_eq!(classes::count_imported(&imported, &store), 3);
    assert!(learn::world_today(&store, Day(362)).1 > 0);
}

#[test]
fn a_device_that_has_been_through_both_releases_opens_as_the_second_showed_it() {
    let storage = storage_of(AFTER_VERSION_1);
    for store in [tab(&storage), tab(&storage)] {
        assert_eq!((ids(&store).len(), store.drafts().len()), (7, 1));
        assert_eq!(
            (store.setting::<Theme>(), store.memory()),
            (Theme::Light, vec![])
        );
        let step = |game| store.outline(Slot::Free(game), |save| Some(save.step));
        assert_eq!([Game::Hangman, Game::Rps].map(step), [Some(7), Some(26)]);
        assert!(!store.has_damaged_data());
    }
    assert_eq!(
        [keys_with(&storage, ":v1:"), keys_with(&storage, ":seen:")].concat(),
        [""; 0]
    );
}

#[test]
fn its_links_open() {
    let links: BTreeMap<String, String> = serde_json::from_str(LINKS).unwrap();
    for (name, path) in links {
        let opens = match Route::parse(&format!("#{path}")) {
            Route::Play(code) | Route::Teams(code) => Link::read(&code).is_ok(),
            Route::Results(code) => hand_in::read(&code).is_ok(),
            Route::Friend(day, _, code) => friend::read(day, &code).is_ok(),
            _ => false,
        };
        assert!(opens, "{name}");
    }
}
