//! What is written reads back the same.

use super::*;
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::hangman::{self, Chances, Pool};

#[test]
fn a_reload_after_any_move_of_any_mode_finds_the_round_as_it_was() {
    let rng = &mut Rng::new(1);
    for mode in Mode::all().flat_map(|mode| [mode; 20]) {
        let (storage, mut store) = device();
        let (slot, mut save) = random::deal(rng, mode);
        store.deal(slot, &save);
        while !save.round.finished() {
            assert_eq!(tab(&storage).load::<Round>(slot).as_ref(), Some(&save));
            assert!(ids(&store).is_empty());
            let after = random::moved(rng, &save);
            assert_eq!(store.save(slot, &save, &after, NOW), None);
            save = after;
        }
        let mut reloaded = tab(&storage);
        assert_eq!(reloaded.load::<Round>(slot).as_ref(), Some(&save));
        let [record] = reloaded.history().records() else {
            panic!("not counted once: {save:?}");
        };
        assert_eq!(
            (record.id, record.mode, record.day),
            (save.id, mode, save.day)
        );
        assert_eq!(Some(record.outcome), save.round.outcome());
        assert_eq!(
            (record.helped, record.figures),
            (save.round.helped(), save.round.figures())
        );
        assert!(!reloaded.has_damaged_data());
    }
}

#[test]
fn every_country_fits_in_a_save() {
    let (slot, (_, mut store)) = (Slot::Free(Game::Hangman), device());
    for country in Country::all() {
        let round = hangman::Round::new(hangman::Puzzle::of(country, Chances::USUAL));
        let save = Save::new(1, Mode::Countries(Pool::World), Round::Hangman(round));
        store.deal(slot, &save);
        assert_eq!(store.load::<Round>(slot), Some(save));
    }
}

#[test]
fn rounds_in_different_slots_leave_each_other_alone() {
    let (rng, (storage, mut store)) = (&mut Rng::new(2), device());
    let mut latest: Vec<(Slot, Save)> = Vec::new();
    for mode in Mode::all().chain(Mode::all()) {
        let (slot, save) = random::deal(rng, mode);
        store.deal(slot, &save);
        latest.retain(|entry| entry.0 != slot);
        latest.push((slot, save));
    }
    for (slot, save) in latest {
        assert_eq!(tab(&storage).load::<Round>(slot), Some(save));
    }
}

#[test]
fn any_record_survives_storage_and_a_file() {
    let rng = &mut Rng::new(3);
    let mut records: Vec<Record> = (0..2000).map(|_| random::any_record(rng)).collect();
    let (_, mut store) = device_with(&records);
    records.sort();
    assert_eq!(store.history().records(), records);

    let (_, mut other) = device();
    other.import(&store.export()).unwrap();
    assert_eq!(other.history().records(), records);
}

#[test]
fn a_round_ends_later_than_the_last_even_if_the_clock_went_back() {
    let (storage, mut store) = device();
    for (id, now) in [(3, NOW), (2, NOW - 5000), (1, 0)] {
        store.save(SLOT, &dealt(id), &guessed(&dealt(id), SECRET), now);
    }
    assert_eq!(ids(&tab(&storage)), [3, 2, 1]);
}

#[test]
fn twenty_thousand_of_the_longest_rounds_take_under_two_million_characters() {
    let rng = &mut Rng::new(4);
    let longest = Record {
        figures: [100, 100],
        country: Country::all().next().map(Country::code),
        day: Some(Day(5000)),
        timing: Timing::Late,
        trail: Trail::from_letters(b"h?h?h?hmhmhmhmhf").unwrap(),
        ..record(0, Mode::Daily(Game::Hangman), Outcome::Won)
    };
    let records: Vec<Record> = (NOW..NOW + 20_000)
        .map(|at| Record {
            at,
            id: rng.next_u64(),
            ..longest
        })
        .collect();
    // Playing them all would be slow. The rest start in packs like those that play leaves.
    let (packed, played) = records.split_at(310 * PER_PACK);
    let (storage, mut store) = device_with(packed);
    played.iter().for_each(|&record| store.record(record));
    assert_eq!(
        keys_with(&storage, ":pack:").len(),
        records.len() / PER_PACK
    );
    assert!(storage.size() < 2_000_000, "{}", storage.size());
    assert_eq!(tab(&storage).history().records().len(), 20_000);
}
