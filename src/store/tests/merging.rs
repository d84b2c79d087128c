//! Histories merge to the same result, in any order and however often.

use super::*;
use crate::store::{History, Imported};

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
fn merging_keeps_the_first_copy_of_every_round_and_nothing_else() {
    let rng = &mut Rng::new(1);
    for _ in 0..300 {
        let parts = [clashing(rng), clashing(rng), clashing(rng)];
        let all = parts.concat();
        let first_copy = |id| all.iter().copied().filter(|copy| copy.id == id).min();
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
        phone.import(desk.export().as_bytes()).unwrap();
        desk.import(phone.export().as_bytes()).unwrap();

        let settled = (phone_storage.entries(), desk_storage.entries());
        assert_eq!(
            phone.import(desk.export().as_bytes()),
            Ok(Imported::default())
        );
        assert_eq!(
            desk.import(phone.export().as_bytes()),
            Ok(Imported::default())
        );
        assert_eq!((phone_storage.entries(), desk_storage.entries()), settled);
        for store in [phone, desk, tab(&phone_storage), tab(&desk_storage)] {
            assert_eq!(**store.history(), merged(&parts));
        }
    }
}
