//! The move from version 1. The first release's own build wrote these fixtures: its storage, an
//! export of that, and its storage after a little more play.

use super::*;
use crate::rules::rps::Match;
use crate::store::Theme;

const STORAGE: &str = include_str!("../../../tests/fixtures/first-release/storage.json");
const LATER: &str = include_str!("../../../tests/fixtures/first-release/storage-later.json");
const FILE: &str = include_str!("../../../tests/fixtures/first-release/export.json");

fn throws(store: &Store) -> usize {
    let save = store.peek::<Match>(Slot::Free(Game::Rps)).unwrap();
    save.round.exchanges().len()
}

#[test]
fn its_storage_and_its_export_both_open_whole() {
    let mut imported = device().1;
    imported.import(FILE).unwrap();
    let theirs: serde_json::Value = serde_json::from_str(FILE).unwrap();
    for mut store in [tab(&storage_of(STORAGE)), imported] {
        let ours: serde_json::Value = serde_json::from_str(&store.export()).unwrap();
        for field in ["rounds", "open", "mindReader"] {
            assert_eq!(ours[field], theirs[field]);
        }
        assert!(!store.has_damaged_data() && !store.has_newer_data());
    }
}

#[test]
fn its_keys_are_moved_once_with_their_damage_set_aside() {
    let storage = storage_of(STORAGE);
    storage.put("parlour:v1:open:high-low", "scribble");
    storage.put("parlour:v1:finished:one:0", "scribble");

    let mut store = tab(&storage);
    assert_eq!(store.damaged_data().matches("scribble").count(), 2);
    assert_eq!(keys_with(&storage, "parlour:v1:"), [""; 0]);
    store.choose(Theme::Light);
    Memory::forget(&mut store);
    store.discard_damaged_data();

    let reloaded = tab(&storage);
    assert_eq!(
        (reloaded.setting::<Theme>(), reloaded.memory()),
        (Theme::Light, vec![])
    );
    assert!(!reloaded.has_damaged_data());
}

#[test]
fn wherever_storage_fills_up_during_the_move_the_next_start_finishes_it() {
    let whole = tab(&storage_of(STORAGE)).export();
    for spare in (0..1200).step_by(50) {
        let storage = storage_of(STORAGE);
        storage.limit_to(Some(storage.size() + spare));
        assert_eq!(tab(&storage).export(), whole, "{spare}");
        storage.limit_to(None);
        assert_eq!(tab(&storage).export(), whole, "{spare}");
    }
}

#[test]
fn what_one_of_its_tabs_plays_later_joins_at_the_next_start() {
    let storage = storage_of(STORAGE);
    let mut store = tab(&storage);
    win(&mut store, 1);
    let ours = play(&mut store, 2, &[10]);
    assert_eq!((throws(&store), ids(&store).len()), (25, 7));

    for (key, text) in storage_of(LATER).entries() {
        storage.put(&key, &text);
    }
    let store = tab(&storage);
    assert_eq!((throws(&store), ids(&store).len()), (27, 8));
    assert_eq!(
        (store.peek(SLOT), store.setting::<Theme>()),
        (Some(ours), Theme::Light)
    );
    assert!(
        store
            .drafts()
            .iter()
            .any(|kept| kept.draft.words.ends_with("elk"))
    );
}

#[test]
fn its_round_waits_behind_one_under_way_here() {
    let (storage, mut store) = device();
    let ours = play(&mut store, 1, &[10]);
    let theirs = guessed(&dealt(2), 20);
    storage.put("parlour:v1:open:high-low", &theirs.to_text());
    let store = tab(&storage);
    assert_eq!(
        (store.peek(SLOT), store.next_parked(SLOT)),
        (Some(ours), Some(theirs))
    );
}

#[test]
fn its_unfinished_copy_never_replaces_a_finished_one() {
    let (storage, mut store) = device();
    let won = play(&mut store, 1, &[SECRET]);
    storage.put(
        "parlour:v1:open:high-low",
        &guessed(&guessed(&dealt(1), 10), 20).to_text(),
    );
    assert_eq!(tab(&storage).peek(SLOT), Some(won));
}

#[test]
fn forgetting_holds_whichever_release_it_was_done_in() {
    let remembered = |entries: &[(&str, &str)]| {
        let storage = InMemory::default();
        entries
            .iter()
            .for_each(|(key, text)| storage.put(key, text));
        tab(&storage).memory().len()
    };
    let (old, new) = ("parlour:v1:mind-reader", "parlour:v2:mind-reader");
    let seen = ("parlour:v2:local:seen:mind-reader", "RS PS SR");
    assert_eq!(remembered(&[(old, "RS PS SR")]), 3);
    assert_eq!(remembered(&[(old, "RS PS SR"), seen, (new, "RS PS SR")]), 3);
    assert_eq!(remembered(&[(old, "RS PS SR"), seen]), 0);
    assert_eq!(remembered(&[(old, "RS PS SR RP"), seen]), 1);
    assert_eq!(remembered(&[seen, (new, "RS PS SR")]), 0);
}
