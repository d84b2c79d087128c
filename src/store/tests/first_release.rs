//! Beside a tab of the first release. Its build wrote these fixtures: its storage, an export of
//! that, and its storage after a little more play.

use std::collections::BTreeMap;

use super::*;
use crate::rules::rps::Match;
use crate::store::Theme;

const STORAGE: &str = include_str!("../../../tests/fixtures/first-release/storage.json");
const LATER: &str = include_str!("../../../tests/fixtures/first-release/storage-later.json");
const FILE: &str = include_str!("../../../tests/fixtures/first-release/export.json");

const MATCH: Slot = Slot::Free(Game::Rps);

/// Returns what the old tab wrote.
fn old_tab_writes(storage: &InMemory, fixture: &str) -> BTreeMap<String, String> {
    let entries: BTreeMap<String, String> = serde_json::from_str(fixture).unwrap();
    entries
        .iter()
        .for_each(|(key, value)| storage.put(key, value));
    entries
}

fn old_entries(storage: &InMemory) -> BTreeMap<String, String> {
    let mut entries = storage.entries();
    entries.retain(|key, _| key.starts_with("parlour:v1:"));
    entries
}

fn throws(store: &Store) -> usize {
    store.peek::<Match>(MATCH).unwrap().round.exchanges().len()
}

#[test]
fn its_storage_and_its_export_both_open_whole() {
    let (storage, mut imported) = (InMemory::default(), device().1);
    old_tab_writes(&storage, STORAGE);
    imported.import(FILE.as_bytes()).unwrap();
    let theirs: serde_json::Value = serde_json::from_str(FILE).unwrap();
    for mut store in [tab(&storage), imported] {
        let ours: serde_json::Value = serde_json::from_str(&store.export()).unwrap();
        for field in ["rounds", "open", "mindReader"] {
            assert_eq!(ours[field], theirs[field]);
        }
        assert!(!store.has_damaged_data() && !store.has_newer_data());
    }
}

#[test]
fn nothing_but_erasing_changes_its_keys() {
    let storage = InMemory::default();
    old_tab_writes(&storage, STORAGE);
    storage.put("parlour:v1:open:high-low", "scribble");
    storage.put("parlour:v1:finished:one:0", "scribble");
    let before = old_entries(&storage);

    let mut store = tab(&storage);
    assert_eq!(store.damaged_data().matches("scribble").count(), 2);
    (0..70).for_each(|id| win(&mut store, id));
    store.choose(Theme::Light);
    store.forget_me();
    store.discard_damaged_data();
    assert_eq!(old_entries(&storage), before);

    let reloaded = tab(&storage);
    assert_eq!(
        (reloaded.setting::<Theme>(), reloaded.memory()),
        (Theme::Light, vec![])
    );
    assert!(!reloaded.has_damaged_data());
    store.erase_everything();
    assert_eq!(storage.size(), 0);
}

#[test]
fn what_it_plays_later_is_read_again_and_joins_what_was_played_here() {
    let storage = InMemory::default();
    old_tab_writes(&storage, STORAGE);
    let mut store = tab(&storage);
    win(&mut store, 1);
    let ours = play(&mut store, 2, &[10]);
    assert_eq!((throws(&store), ids(&store).len()), (25, 7));

    let written = old_tab_writes(&storage, LATER);
    store.catch_up();
    assert_eq!(
        (throws(&store), store.memory().len(), ids(&store).len()),
        (27, 27, 8)
    );
    assert_eq!(
        (store.peek(SLOT), store.setting::<Theme>()),
        (Some(ours), Theme::Light)
    );
    assert!(store.drafts().len() == 1 && store.draft().unwrap().words.ends_with("elk"));
    assert_eq!(old_entries(&storage), written);
}

#[test]
fn a_round_that_it_begins_waits_behind_one_under_way_here() {
    let (storage, mut store) = device();
    let ours = play(&mut store, 1, &[10]);
    let theirs = guessed(&dealt(2), 20);
    storage.put("parlour:v1:open:high-low", &theirs.to_text());
    store.catch_up();
    assert_eq!(
        (store.peek(SLOT), store.next_parked(SLOT)),
        (Some(ours), Some(theirs))
    );
}

#[test]
fn a_save_that_there_was_no_room_to_take_in_is_taken_at_the_next_start() {
    let (storage, theirs) = (InMemory::default(), guessed(&dealt(1), 10));
    storage.put("parlour:v1:open:high-low", &theirs.to_text());
    storage.limit_to(Some(storage.size() + 100));
    tab(&storage).save(SLOT, &theirs, &guessed(&theirs, 20), NOW);
    assert_eq!(tab(&storage).peek(SLOT), Some(theirs));
}

#[test]
fn its_unfinished_copy_never_replaces_a_finished_one() {
    let (storage, mut store) = device();
    let won = play(&mut store, 1, &[SECRET]);
    storage.put(
        "parlour:v1:open:high-low",
        &guessed(&guessed(&dealt(1), 10), 20).to_text(),
    );
    store.catch_up();
    assert_eq!(store.peek(SLOT), Some(won));
}

#[test]
fn each_of_its_throws_is_remembered_once_and_forgetting_holds_from_either_side() {
    let (storage, mut store) = device();
    let old_tab_remembers = |store: &mut Store, memory: &str| {
        storage.put("parlour:v1:mind-reader", memory);
        store.catch_up();
        store.memory().len()
    };
    assert_eq!(
        ["RS", "RS PS", "RS PS SR"].map(|memory| old_tab_remembers(&mut store, memory)),
        [1, 2, 3]
    );
    store.forget_me();
    assert_eq!(old_tab_remembers(&mut store, "RS PS SR RP"), 1);
    storage.remove("parlour:v1:mind-reader");
    store.catch_up();
    assert_eq!(store.memory(), []);
}
