//! Histories merge to the same result, in any order and however often.

use super::*;
use crate::store::History;

/// Drawn from few ids and times, so that copies of one round often differ and often tie.
fn clashing(rng: &mut Rng) -> Vec<Record> {
    (0..rng.below(30))
        .map(|_| Record {
            id: rng.below(40) as u64,
            at: rng.below(5) as u64,
            ..random::any_record(rng)
        })
        .collect()
}

fn merged(parts: &[Vec<Record>]) -> History {
    let mut history = History::default();
    for part in parts {
        history.merge(part.clone());
    }
    history
}

#[test]
fn merging_keeps_the_first_copy_of_every_round_late_ones_last_and_nothing_else() {
    let rng = &mut Rng::new(1);
    for _ in 0..300 {
        let parts = [clashing(rng), clashing(rng), clashing(rng)];
        let all = parts.concat();
        let first_copy = |id| {
            let copies = all.iter().copied().filter(|copy| copy.id == id);
            copies.min_by_key(|&copy| (copy.timing.is_late(), copy))
        };
        let mut expected: Vec<Record> = (0..40).filter_map(first_copy).collect();
        expected.sort();
        assert_eq!(merged(&parts).records(), expected);
        assert!(expected.is_sorted_by_key(|record| record.at));
    }
}

#[test]
fn merging_depends_on_neither_order_nor_repetition() {
    let rng = &mut Rng::new(2);
    for _ in 0..300 {
        let parts = [clashing(rng), clashing(rng), clashing(rng)];
        let once = merged(&parts);
        let mut again = [&parts[..], &parts[..], &[once.records().to_vec()]].concat();
        random::shuffle(rng, &mut again);
        for part in &mut again {
            random::shuffle(rng, part);
        }
        assert_eq!(merged(&again), once);
    }
}

#[test]
fn two_devices_agree_after_swapping_files_and_further_swaps_change_nothing() {
    let rng = &mut Rng::new(3);
    for _ in 0..50 {
        let parts = [clashing(rng), clashing(rng)];
        let (phone_storage, mut phone) = device_with(&parts[0]);
        let (desk_storage, mut desk) = device_with(&parts[1]);
        phone.import(&desk.export()).unwrap();
        desk.import(&phone.export()).unwrap();

        let settled = (phone_storage.entries(), desk_storage.entries());
        assert_eq!(phone.import_from(&mut desk), Imported::default());
        assert_eq!(desk.import_from(&mut phone), Imported::default());
        assert_eq!((phone_storage.entries(), desk_storage.entries()), settled);
        for store in [phone, desk, tab(&phone_storage), tab(&desk_storage)] {
            assert_eq!(**store.history(), merged(&parts));
        }
    }
}

/// A device on which some of the same few rounds were played, each in its own way.
fn played_apart(rng: &mut Rng, dealt: &[(Slot, Save)]) -> String {
    let (_, mut store) = device();
    for _ in 0..rng.below(6) {
        let (slot, mut save) = random::one_of(rng, dealt);
        store.deal(slot, &save);
        for _ in 0..rng.below(5) {
            let after = random::moved(rng, &save);
            store.save(slot, &save, &after, NOW + rng.below(1000) as u64);
            save = after;
        }
    }
    let words = random::text(rng, 5);
    KeptDraft::keep(
        &mut store,
        rng.below(3) as u64,
        None,
        &Draft {
            words,
            ..version_1::draft()
        },
        rng.below(3) as u64,
    );
    store.export()
}

/// All that was merged. Which of two rounds holds the slot, and which waits, is no part of it.
fn merged_files(files: &[String]) -> (serde_json::Value, Vec<String>, serde_json::Value) {
    let (_, mut store) = device();
    for file in files {
        store.import(file).unwrap();
    }
    let mut json: serde_json::Value = serde_json::from_str(&store.export()).unwrap();
    let open = json["open"].as_object().unwrap().iter();
    let mut open: Vec<_> = open
        .map(|(name, save)| format!("{} {save}", name.split(':').next().unwrap()))
        .collect();
    open.sort();
    (json["rounds"].take(), open, json["entries"].take())
}

#[test]
fn files_merge_alike_in_any_order_and_however_often_with_their_open_rounds_and_drafts() {
    let (rng, mut parked) = (&mut Rng::new(4), 0);
    let modes = [
        Mode::Variant(Variant::Liar),
        Mode::Variant(Variant::Liar),
        Mode::Variant(Variant::Liar),
        Mode::Variant(Variant::Reverse),
        Mode::OwnWords,
        Mode::OwnWords,
        Mode::Daily(Game::Hangman),
    ];
    for _ in 0..150 {
        let in_one_link = |(slot, save)| {
            (
                if matches!(slot, Slot::Link(_)) {
                    Slot::Link(1)
                } else {
                    slot
                },
                save,
            )
        };
        let dealt = modes.map(|mode| in_one_link(random::deal(rng, mode)));
        let files = [(); 3].map(|()| played_apart(rng, &dealt));
        let once = merged_files(&files);
        let mut again = [files.clone(), files].concat();
        random::shuffle(rng, &mut again);
        assert_eq!(merged_files(&again), once);
        parked += usize::from(
            once.1
                .iter()
                .filter(|save| save.starts_with("liar"))
                .count()
                > 1,
        );
    }
    assert!(parked > 10, "only {parked} had two rounds for one slot");
}
