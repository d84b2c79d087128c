//! No stored text and no file makes a reader panic, or locks a player out.

use super::*;
use crate::games::hangman::meetings;
use crate::rules::hangman::Pool;
use crate::store::Tally;

/// Reads all that the pages read, and plays a move in every round that is left.
fn use_everything(rng: &mut Rng, store: &mut Store) {
    for (slot, _) in version_1::open_rounds() {
        if let Some(save) = store.load::<Round>(slot) {
            if let Round::HighLow(round) = &save.round {
                assert_eq!(high_low::review(round).steps.len(), round.turns().len());
            }
            let after = random::moved(rng, &save);
            assert_eq!(store.save(slot, &save, &after, NOW), None);
            assert_eq!(store.load::<Round>(slot), Some(after));
        }
    }
    let history = store.history();
    let played = Game::ALL.map(|game| Tally::of_game(history, game).played);
    assert_eq!(played.iter().sum::<u32>() as usize, history.records().len());
    assert!(Pool::Practice.deal(&meetings(history), 1).is_some());
    _ = (history.complete_days(), history.daily(Day(1)));
    _ = (store.draft(), store.memory(), store.setting::<Pool>());
    assert!(device().1.import(&store.export()).is_ok());
}

#[test]
fn whatever_is_stored_the_games_can_be_played() {
    let rng = &mut Rng::new(1);
    let valid = version_1::storage().entries();
    for _ in 0..400 {
        let storage = InMemory::default();
        for (key, value) in &valid {
            match random::one_in(rng, 8) {
                true => storage.put(key, &random::text(rng, 40)),
                false => storage.put(key, &random::mutated(rng, value)),
            }
        }
        use_everything(rng, &mut tab(&storage));
    }
}

#[test]
fn a_mutated_file_is_either_usable_or_refused_without_a_trace() {
    let rng = &mut Rng::new(2);
    let (mut taken, mut refused) = (0, 0);
    for _ in 0..600 {
        let (storage, mut store) = device();
        if store.import(&random::mutated(rng, version_1::FILE)).is_ok() {
            use_everything(rng, &mut store);
            taken += 1;
        } else {
            assert_eq!((storage.size(), ids(&store)), (0, vec![]));
            refused += 1;
        }
    }
    assert!(taken > 50 && refused > 50, "{taken} and {refused}");
}

#[test]
fn random_text_is_refused() {
    let (rng, (_, mut store)) = (&mut Rng::new(3), device());
    for _ in 0..10_000 {
        let start = random::one_of(rng, &["", "{\"", "\"\\u", "\0", "\u{feff}", "\u{fffd}"]);
        assert!(
            store
                .import(&[start, &random::text(rng, 24)].concat())
                .is_err()
        );
    }
}

#[test]
fn whatever_an_entry_holds_it_is_read_or_set_aside() {
    let (rng, valid) = (&mut Rng::new(4), storage_of(version_2::STORAGE).entries());
    for _ in 0..60 {
        let storage = InMemory::default();
        for (key, value) in valid.iter().filter(|(_, value)| !value.is_empty()) {
            storage.put(key, &random::mutated(rng, value));
        }
        let file = tab(&storage).export();
        let (_, mut other) = device();
        assert!(other.import(&file).is_ok() && !other.has_damaged_data());
    }
}
