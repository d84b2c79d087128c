use crate::rules::daily::{Day, Streak, streak};
use crate::rules::rng::Rng;

/// The current streak and the best.
fn runs(finished: &[i32], today: i32) -> (u32, u32) {
    let days: Vec<Day> = finished.iter().copied().map(Day).collect();
    let Streak { current, best } = streak(&days, Day(today));
    (current, best)
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    assert_eq!(runs(&[], 5), (0, 0));
    assert_eq!(runs(&[1, 2, 3], 3), (3, 3));
    assert_eq!(runs(&[1, 2, 3], 4), (3, 3));
    assert_eq!(runs(&[1, 2, 3], 5), (0, 3));
    assert_eq!(runs(&[1, 2, 3, 5, 6], 6), (2, 3));
}

#[test]
fn no_other_date_stands_in_for_a_missed_day() {
    assert_eq!(runs(&[10, 11, 5000, 13], 13), (1, 2));
    assert_eq!(runs(&[10, 11, -9000], 13), (0, 2));
    assert_eq!(runs(&[10, i32::MAX, i32::MIN, 13], 13), (1, 1));
}

#[test]
fn a_day_played_early_counts_when_it_comes_and_no_sooner() {
    assert_eq!(runs(&[20, 21, 22, 25], 24), (0, 3));
    assert_eq!(runs(&[20, 21, 22, 25], 25), (1, 3));
    assert_eq!(runs(&[23, 25, 24], 24).0, 2);
    assert_eq!(runs(&[23, 25, 24], 25).0, 3);
}

#[test]
fn the_best_streak_survives_while_the_clock_is_wrong() {
    assert_eq!(runs(&[10, 11, 12], -9000), (0, 3));
    assert_eq!(runs(&[10, 11, 12], 9), (0, 3));
}

#[test]
fn finishing_yesterday_late_counts_but_excuses_nothing() {
    assert_eq!(runs(&[10, 12, 11], 12), (3, 3));
    assert_eq!(runs(&[10, 13, 12], 13), (2, 2));
    assert_eq!(runs(&[11, 10, 13], 13), (1, 2));
}

#[test]
fn a_day_listed_twice_counts_once() {
    assert_eq!(runs(&[10, 10, 10, 12], 12), (1, 1));
}

#[test]
fn a_streak_is_the_days_in_a_row_in_any_order_and_never_above_the_best() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let finished: Vec<_> = (0..rng.below(30)).map(|_| rng.below(20) as i32).collect();
        let ending_on = |last: i32| {
            let days = (0..=last).rev();
            days.take_while(|day| finished.contains(day)).count() as u32
        };
        for today in -1..23 {
            let (current, best) = runs(&finished, today);
            assert!(current <= best, "{finished:?} on {today}");
            assert_eq!(current, ending_on(today).max(ending_on(today - 1)));
            assert_eq!(Some(best), (0..20).map(ending_on).max());
        }
    }
}
