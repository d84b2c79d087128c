//! Rounds stay in the order of play, whatever the clock says.

use super::*;

const DAY: u64 = 86_400_000;
const YEAR: u64 = 365 * DAY;

/// Wins a round at each time in turn, and returns the times that the history gives them.
fn dated(store: &mut Store, times: &[u64]) -> Vec<u64> {
    for &now in times {
        let id = ids(store).len() as u64;
        store.save(SLOT, &dealt(id), &guessed(&dealt(id), SECRET), now);
    }
    assert!(ids(store).is_sorted());
    store
        .history()
        .records()
        .iter()
        .map(|record| record.at)
        .collect()
}

#[test]
fn a_round_under_a_fast_clock_dates_no_later_one_and_is_itself_brought_back() {
    let ((storage, mut store), (_, mut other)) = (device(), device());
    dated(&mut store, &[NOW, NOW + YEAR]);
    other.import_from(&mut store);
    let times = dated(&mut store, &[NOW + DAY, NOW + 2 * DAY]);
    assert_eq!(times, [NOW, NOW + DAY - 1, NOW + DAY, NOW + 2 * DAY]);

    other.import_from(&mut store);
    assert_eq!(other.history(), store.history());
    assert_eq!(tab(&storage).history(), store.history());
}

#[test]
fn a_slow_clock_moves_no_round_that_was_already_played() {
    let played = [NOW, NOW + 30 * DAY];
    for slow in [0, NOW - 20 * DAY, played[1] - 3_600_000] {
        let times = dated(&mut device().1, &[played[0], played[1], slow]);
        assert_eq!(times, [played[0], played[1], played[1] + 1]);
    }
}

#[test]
fn a_clock_that_was_fast_for_weeks_is_mended_too() {
    let times = dated(
        &mut device().1,
        &[NOW, NOW + YEAR, NOW + YEAR + 20 * DAY, NOW + 30 * DAY],
    );
    assert_eq!(times[3], NOW + 30 * DAY);
}
