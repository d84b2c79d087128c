//! What counts for the run of days, on one device and after merging.

use crate::features::daily::saved::days;
use crate::rules::daily::Streak;
use crate::rules::daily::Timing::{Early, Late, OnTime};
use crate::store::Tally;
use crate::store::tests::*;

/// One of a day's three, won so many moments after the start.
fn won(day: i32, game: Game, timing: Timing, moment: u64) -> Record {
    Record {
        at: NOW + moment,
        id: Slot::Daily(Day(day), game).fixed_id(),
        day: Some(Day(day)),
        timing,
        ..record(0, Mode::Daily(game), Outcome::Won)
    }
}

/// Whole days, in this order.
fn days(played: &[(i32, Timing)]) -> Vec<Record> {
    let three = |(turn, &(day, timing)): (u64, _)| {
        Game::DAILY.map(|game| won(day, game, timing, 3 * turn + game as u64))
    };
    (0..).zip(played).flat_map(three).collect()
}

fn run(store: &Store, today: i32) -> u32 {
    days::streak(store, Day(today)).current
}

fn guess_at(store: &mut Store, day: i32, timing: Timing) {
    let slot = Slot::Daily(Day(day), Game::HighLow);
    let save = Save {
        mode: Mode::Daily(Game::HighLow),
        day: Some(Day(day)),
        timing,
        ..dealt(slot.fixed_id())
    };
    store.save(slot, &save, &guessed(&save, 1), NOW);
}

#[test]
fn one_move_in_time_keeps_all_three_open_through_the_next_day() {
    let (_, mut store) = device_with(&days(&[(8, OnTime), (9, OnTime)]));
    assert_eq!(
        (days::timing(&store, Day(10), Day(11)), run(&store, 11)),
        (Late, 0)
    );
    guess_at(&mut store, 10, OnTime);
    assert_eq!(
        [9, 10, 11, 12].map(|today| days::timing(&store, Day(10), Day(today))),
        [Early, OnTime, OnTime, Late]
    );
    assert_eq!(days::left_from_yesterday(&store, Day(11)), Game::DAILY);
    assert_eq!([10, 11, 12].map(|today| run(&store, today)), [2, 2, 0]);
}

#[test]
fn the_run_stands_while_today_is_played_before_yesterday_is_finished() {
    let mut records = days(&[(8, OnTime), (9, OnTime), (11, OnTime)]);
    records.push(won(10, Game::Hangman, OnTime, 5));
    let (_, mut store) = device_with(&records);
    assert_eq!(
        days::left_from_yesterday(&store, Day(11)),
        [Game::HighLow, Game::Rps]
    );
    assert_eq!(
        (
            run(&store, 11),
            days::streak_to_share(&store, Day(11), Day(11))
        ),
        (2, 2)
    );
    store.finish(won(10, Game::HighLow, OnTime, 20));
    store.finish(won(10, Game::Rps, OnTime, 21));
    assert_eq!(
        days::streak(&store, Day(11)),
        Streak {
            current: 4,
            best: 4
        }
    );
}

#[test]
fn a_day_that_can_still_be_saved_does_not_bridge_a_missed_one() {
    let mut records = days(&[(20, OnTime), (21, OnTime), (22, OnTime), (25, OnTime)]);
    records.push(won(24, Game::Hangman, OnTime, 8));
    let (_, store) = device_with(&records);
    assert_eq!(
        (
            run(&store, 25),
            days::streak_to_share(&store, Day(25), Day(25))
        ),
        (1, 1)
    );
}

#[test]
fn the_run_that_is_shown_is_the_one_posted_and_never_above_the_best() {
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        let mut records = Vec::new();
        for day in 1..=8 {
            let timing = rng.pick(&[OnTime, OnTime, OnTime, Early, Late]).unwrap();
            for &game in &Game::DAILY[..rng.pick(&[0, 1, 3, 3, 3]).unwrap()] {
                records.push(won(day, game, timing, rng.below(1000) as u64));
            }
        }
        let (_, store) = device_with(&records);
        for today in (1..=10).map(Day) {
            let Streak { current, best } = days::streak(&store, today);
            assert!(current <= best);
            assert_eq!(days::streak_to_share(&store, today, today), current);
        }
    }
}

#[test]
fn beginning_a_day_late_does_not_put_it_in_time() {
    let (_, mut store) = device_with(&[won(10, Game::Hangman, Late, 0)]);
    guess_at(&mut store, 10, Late);
    assert_eq!(days::timing(&store, Day(10), Day(11)), Late);
    assert_eq!(days::left_from_yesterday(&store, Day(11)), []);
}

#[test]
fn late_days_neither_mend_a_run_nor_stand_in_for_missed_days() {
    let played = [
        (5, OnTime),
        (1, Late),
        (2, Late),
        (6, Late),
        (8, OnTime),
        (7, Late),
    ];
    let (_, store) = device_with(&days(&played));
    assert_eq!(
        days::streak(&store, Day(8)),
        Streak {
            current: 1,
            best: 1
        }
    );
}

#[test]
fn a_late_round_neither_lengthens_nor_ends_the_wins_in_a_row() {
    let lost = Record {
        outcome: Outcome::Lost,
        ..won(2, Game::Hangman, Late, 2)
    };
    let records = [
        won(9, Game::Hangman, OnTime, 0),
        won(1, Game::Hangman, Late, 1),
        lost,
    ];
    let tally = Tally::of_game(device_with(&records).1.history(), Game::Hangman);
    assert_eq!((tally.played, tally.streak, tally.best_streak), (3, 1, 1));
}

#[test]
fn a_day_played_early_counts_and_excuses_no_other() {
    let (yesterday, today, tomorrow) = ((10, OnTime), (11, OnTime), (12, Early));
    for one_evening in [
        [tomorrow, today, yesterday],
        [tomorrow, yesterday, today],
        [today, tomorrow, yesterday],
        [yesterday, tomorrow, today],
    ] {
        let played = [&[(8, OnTime)][..], &one_evening, &[(14, OnTime)]].concat();
        let (_, store) = device_with(&days(&played));
        assert_eq!(
            days::streak(&store, Day(14)),
            Streak {
                current: 1,
                best: 3
            }
        );
    }
}

#[test]
fn a_round_played_in_time_outranks_an_earlier_late_copy() {
    let late = days(&[(10, Late)]);
    let in_time = Game::DAILY.map(|game| won(10, game, OnTime, 50 + game as u64));
    let ((storage, mut one), (_, mut other)) = (device_with(&late), device_with(&in_time));
    other.import_from(&mut one);
    one.import_from(&mut other);
    for store in [&one, &other, &tab(&storage)] {
        assert_eq!(store.history().records(), in_time);
    }
}

#[test]
fn after_merging_the_run_is_exactly_the_days_played_in_time_on_any_device() {
    let mut rng = Rng::new(17);
    for _ in 0..100 {
        let (mut devices, mut in_time) = ([(); 3].map(|()| Vec::new()), Vec::new());
        for today in 1..=20 {
            let moment = 100 * today as u64;
            if rng.below(5) > 0 {
                devices[rng.below(3)]
                    .extend(Game::DAILY.map(|game| won(today, game, OnTime, moment)));
                in_time.push(today);
            }
            let missed = rng.below(today as usize) as i32;
            devices[rng.below(3)]
                .extend(Game::DAILY.map(|game| won(missed, game, Late, moment + 50)));
        }
        let (_, mut merged) = device();
        for records in &devices {
            merged.import_from(&mut device_with(records).1);
        }
        let last = 20 - i32::from(!in_time.contains(&20));
        let expected = (1..=last).rev().take_while(|day| in_time.contains(day));
        assert_eq!(run(&merged, 20) as usize, expected.count());
    }
}

#[test]
fn only_days_up_to_today_open_unless_one_was_dealt_here() {
    let (_, mut store) = device();
    let open =
        |store: &Store| [0, 1, 10, 11, 12].map(|day| days::is_open(store, Day(day), Day(10)));
    assert_eq!(open(&store), [false, true, true, false, false]);
    guess_at(&mut store, 12, OnTime);
    assert_eq!(open(&store), [false, true, true, false, true]);
}
