//! Storage that is blocked, full or damaged, or holds what isn't ours.

use super::*;
use crate::features::sets::KeptDraft;

#[test]
fn blocked_storage_plays_on_from_memory_and_still_exports() {
    let (storage, mut store) = device();
    storage.limit_to(Some(0));
    (0..70).for_each(|id| win(&mut store, id));
    let open = play(&mut store, 70, &[10]);
    store.catch_up();
    assert!(!store.is_keeping());
    assert_eq!(store.load::<Round>(SLOT).as_ref(), Some(&open));

    let (_, mut other) = device();
    other.import(&store.export()).unwrap();
    assert_eq!(ids(&other), Vec::from_iter(0..70));
    assert_eq!(other.load::<Round>(SLOT), Some(open));
}

#[test]
fn wherever_storage_fills_up_nothing_kept_is_lost_and_the_rest_follows_when_there_is_room() {
    for room in (0..9000).step_by(250) {
        let (storage, mut store) = device();
        storage.limit_to(Some(room));
        let mut kept = 0;
        for id in 0..70 {
            win(&mut store, id);
            let reloaded = ids(&tab(&storage));
            assert!(reloaded.len() >= kept, "room {room}");
            assert!(
                !store.is_keeping() || reloaded == ids(&store),
                "room {room}"
            );
            kept = reloaded.len();
        }
        storage.limit_to(None);
        win(&mut store, 70);
        assert!(store.is_keeping());
        assert_eq!(ids(&tab(&storage)), Vec::from_iter(0..=70));
    }
}

#[test]
fn a_round_that_ended_while_storage_was_full_is_kept_once_there_is_room_with_no_further_move() {
    let (storage, mut store) = device();
    storage.limit_to(Some(0));
    win(&mut store, 1);
    storage.limit_to(None);
    store.catch_up();
    assert_eq!(ids(&tab(&storage)), [1]);
}

#[test]
fn what_was_waiting_in_one_tab_is_dropped_when_another_erases_everything() {
    let (storage, mut store) = device();
    win(&mut store, 1);
    storage.limit_to(Some(storage.size()));
    win(&mut store, 2);
    tab(&storage).erase_everything();
    store.catch_up();
    store.deal(SLOT, &dealt(3));
    assert_eq!(
        (storage.size(), ids(&store), store.erasures()),
        (0, vec![], 1)
    );
}

#[test]
fn an_unreadable_round_is_set_aside_and_play_goes_on() {
    let (storage, mut store) = device();
    play(&mut store, 1, &[10]);
    let valid = storage.get(SLOT_KEY).unwrap();
    for damaged in [
        &valid[..valid.len() / 2],
        &valid.replace("[10]", "[10, 10]"),
        &valid.replace("42", "420"),
        &valid.replace("high-low-100", "high-low-liar"),
        "",
    ] {
        storage.put(SLOT_KEY, damaged);
        assert_eq!(store.load::<Round>(SLOT), None, "{damaged}");
        let next = play(&mut store, 2, &[20]);
        let mut reloaded = tab(&storage);
        assert_eq!(reloaded.load::<Round>(SLOT), Some(next));
        assert!(
            reloaded
                .damaged_data()
                .contains(&format!("{SLOT_KEY}\n{damaged}\n"))
        );
    }
}

#[test]
fn a_move_never_overwrites_damage() {
    let (storage, mut store) = device();
    let save = play(&mut store, 1, &[10]);
    storage.put(SLOT_KEY, "scribble");
    assert_eq!(store.save(SLOT, &save, &guessed(&save, 20), NOW), None);
    assert!(store.damaged_data().contains("scribble"));
}

#[test]
fn the_readable_rounds_of_a_damaged_pack_stay_and_its_text_is_kept_once() {
    let (storage, _) =
        device_with(&[1, 2, 3, 4].map(|id| record(id, Mode::Variant(Variant::Liar), Outcome::Won)));
    let key = &keys_with(&storage, ":finished:")[0];
    let damaged = storage.get(key).unwrap().replace("\n2 ", "\n? ");
    let cut_off = &damaged[..damaged.len() - 1];
    storage.put(key, cut_off);
    for _reload in 0..3 {
        let store = tab(&storage);
        assert_eq!(ids(&store), [1, 3]);
        assert!(store.has_damaged_data());
        assert_eq!(store.damaged_data().matches(cut_off).count(), 1);
    }
}

#[test]
fn damage_stays_in_place_while_there_is_no_room_to_set_it_aside() {
    let (storage, mut store) = device();
    storage.put(SLOT_KEY, "scribble");
    storage.limit_to(Some(storage.size()));
    assert_eq!(store.load::<Round>(SLOT), None);
    let save = play(&mut store, 1, &[10]);
    assert_eq!(store.load::<Round>(SLOT), Some(save));
    assert_eq!(storage.get(SLOT_KEY).as_deref(), Some("scribble"));
    assert!(store.damaged_data().contains("scribble"));
}

#[test]
fn deleting_damaged_data_makes_room_in_full_storage() {
    let (storage, mut store) = device();
    storage.put(SLOT_KEY, &"scribble".repeat(1000));
    store.load::<Round>(SLOT);
    storage.limit_to(Some(storage.size()));
    win(&mut store, 1);
    assert!(!store.is_keeping());

    store.discard_damaged_data();
    let reloaded = tab(&storage);
    assert!(!reloaded.has_damaged_data());
    assert_eq!(ids(&reloaded), [1]);
}

const FOREIGN: [&str; 4] = [
    "theme",
    "parlour",
    "parlour-games:v1:open:high-low",
    "my-parlour:v1:draft",
];

#[test]
fn keys_of_other_sites_and_newer_versions_are_left_as_they_are() {
    let storage = InMemory::default();
    FOREIGN.iter().for_each(|key| storage.put(key, "theirs"));
    assert!(!tab(&storage).has_newer_data());
    storage.put("parlour:v3:open:high-low", "newer");
    storage.put("parlour:v10:finished:one:1", "newer");
    let before = storage.entries();

    let mut store = tab(&storage);
    (0..70).for_each(|id| win(&mut store, id));
    assert!(store.has_newer_data() && !store.has_damaged_data());
    assert!(!store.export().contains("newer"));
    store.discard_damaged_data();
    let mut after = storage.entries();
    after.retain(|key, _| !key.starts_with("parlour:v2:"));
    assert_eq!(after, before);
}

#[test]
fn erasing_leaves_only_other_sites_keys_even_when_storage_is_full() {
    let storage = version_1::storage();
    FOREIGN.iter().for_each(|key| storage.put(key, "theirs"));
    storage.put("parlour:v1:finished:one:0", "scribble");
    let mut store = tab(&storage);
    storage.limit_to(Some(storage.size()));
    store.record(record(1, Mode::Variant(Variant::Liar), Outcome::Won));

    store.erase_everything();
    let mut foreign = FOREIGN;
    foreign.sort();
    assert_eq!(storage.keys(), foreign);
    assert_eq!(store.export(), device().1.export());
    assert!(store.is_keeping() && !store.has_damaged_data());
}

#[test]
fn typing_on_while_storage_is_full_never_removes_the_draft_that_it_holds() {
    let (storage, mut store) = device();
    KeptDraft::keep(&mut store, 1, None, &version_1::draft(), NOW);
    storage.limit_to(Some(storage.size()));
    let origin = store.drafts().remove(0);
    for title in ["Puddings!", "Puddings!!"] {
        KeptDraft::keep(
            &mut store,
            2,
            Some(&origin),
            &Draft {
                title: title.into(),
                ..version_1::draft()
            },
            NOW,
        );
    }
    assert_eq!(tab(&storage).draft(), Some(version_1::draft()));
}
