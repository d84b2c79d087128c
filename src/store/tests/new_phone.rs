//! Moving from one device to another, when both have been played on.

use super::*;
use crate::rules::outcome::Outcome::{Lost, Won};
use crate::rules::sets::Progress;
use crate::store::{Setting, Shortcuts, Theme};

fn two_phones() -> (Store, Store) {
    (device().1, device().1)
}

#[test]
fn of_the_same_round_the_copy_further_along_stays_and_an_import_catches_up() {
    let (mut old, mut new) = two_phones();
    play(&mut new, 1, &[90]);
    for guesses in [&[10, 20][..], &[10, 20, 30]] {
        let further = play(&mut old, 1, guesses);
        assert_eq!(old.import_from(&mut new), Imported::default());
        assert_eq!(new.import_from(&mut old).open_rounds, 1);
        assert_eq!(
            (new.peek(SLOT), new.next_parked::<Round>(SLOT)),
            (Some(further), None)
        );
    }
}

#[test]
fn two_different_rounds_are_both_kept_and_the_waiting_one_catches_up_and_travels_on() {
    let (mut old, mut new) = two_phones();
    let ours = play(&mut new, 2, &[90]);
    play(&mut old, 1, &[10]);
    assert_eq!(new.import_from(&mut old).open_rounds, 1);
    let theirs = play(&mut old, 1, &[10, 20]);
    assert_eq!(new.import_from(&mut old).open_rounds, 1);
    assert_eq!(
        (new.peek(SLOT), new.next_parked(SLOT)),
        (Some(ours), Some(theirs))
    );
    assert_eq!(device().1.import_from(&mut new).open_rounds, 2);

    win(&mut old, 1);
    new.import_from(&mut old);
    assert_eq!(new.next_parked::<Round>(SLOT), None);
}

#[test]
fn a_set_of_words_goes_by_how_many_are_done() {
    let (rng, (mut old, mut new)) = (&mut Rng::new(1), two_phones());
    let (slot, first_word) = random::deal(rng, Mode::OwnWords);
    let at = |earlier: &[Option<u8>], id, step| Save {
        progress: Progress {
            earlier: earlier.into(),
            ..Progress::default()
        },
        id,
        step,
        ..first_word.clone()
    };
    let further = at(&[Some(0), None, Some(2)], 1, 0);
    old.deal(slot, &further);
    new.deal(slot, &at(&[], 2, 5));
    assert_eq!(new.import_from(&mut old).open_rounds, 1);
    assert_eq!(new.peek(slot), Some(further));
}

#[test]
fn settings_travel_where_this_device_has_chosen_none() {
    let (mut old, mut new) = two_phones();
    old.choose(Theme::Dark);
    old.choose(Shortcuts(false));
    new.choose(Shortcuts::DEFAULT);
    assert!(new.import_from(&mut old).settings);
    assert_eq!(
        (new.setting::<Theme>(), new.setting::<Shortcuts>()),
        (Theme::Dark, Shortcuts(true))
    );
    assert!(!new.import_from(&mut old).settings);
}

#[test]
fn of_two_results_the_earlier_stands_and_both_devices_are_told() {
    let daily = |outcome, at| Record {
        at,
        day: Some(TODAY),
        ..record(1, Mode::Daily(Game::HighLow), outcome)
    };
    let (_, mut old) = device_with(&[daily(Lost, NOW)]);
    let (_, mut new) = device_with(&[daily(Won, NOW + 1)]);
    let told = Imported {
        disputed: 1,
        ..Imported::default()
    };
    assert_eq!(
        (old.import_from(&mut new), new.import_from(&mut old)),
        (told.clone(), told)
    );
    assert_eq!(new.history().records(), [daily(Lost, NOW)]);
}

#[test]
fn the_unfinished_rounds_of_any_day_and_a_place_in_a_set_are_counted() {
    let (rng, (mut old, mut new)) = (&mut Rng::new(2), two_phones());
    let daily = |day| Slot::Daily(Day(day), Game::HighLow);
    for day in TODAY.0 - 3..=TODAY.0 {
        let save = Save {
            mode: Mode::Daily(Game::HighLow),
            day: Some(Day(day)),
            ..dealt(day as u64)
        };
        old.deal(daily(day), &guessed(&save, 10));
    }
    let (slot, word) = random::deal(rng, Mode::OwnWords);
    let mut lost = word.round.clone();
    lost.give_up();
    old.deal(slot, &word.advanced(lost));

    let expected = Imported {
        open_rounds: 4,
        place_in_a_set: true,
        ..Imported::default()
    };
    assert_eq!(new.import_from(&mut old), expected);
    assert!(new.is_begun(daily(TODAY.0 - 3)));
}

#[test]
fn a_round_is_waiting_from_its_first_move_until_its_end() {
    let (_, mut store) = device();
    for (guesses, is_waiting) in [(&[][..], false), (&[10], true), (&[10, SECRET], false)] {
        play(&mut store, 1, guesses);
        assert_eq!(store.is_waiting(SLOT), is_waiting);
    }
}
