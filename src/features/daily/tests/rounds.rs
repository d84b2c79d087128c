use crate::features::daily::saved::days;
use crate::games::hangman::tests::*;
use crate::link::{Route, When};
use crate::rules::daily::{Day, Timing};
use crate::rules::hangman::{Chances, Round};
use crate::store::Slot;
use crate::table::Scene;
use crate::table::test_tab::TODAY;

const DAILY: Day = TODAY;
const TOMORROW: Day = Day(TODAY.0 + 1);

#[test]
fn everyone_gets_the_same_round_whatever_their_options() {
    let (storage, mut tab) = first_visit(FREE);
    tab.store.choose(Chances::new(9).unwrap());
    let mut ours = Tab::open(&storage, DAILY);
    ours.follow();
    assert_eq!(ours.shown(), first_visit(DAILY).1.shown());
    assert_eq!(ours.shown().round.puzzle().code, Some(TODAY.country()));
}

#[test]
fn a_finished_daily_shows_its_result_again_and_leads_to_the_next() {
    let (storage, mut tab) = first_visit(DAILY);
    win(&mut tab);
    assert_eq!(Tab::open(&storage, DAILY).shown(), tab.shown());
    tab.command(Command::Again);
    assert_eq!(
        tab.sitting.onward,
        Some(Route::Daily(When::Today, Some(Game::HighLow)))
    );
}

#[test]
fn a_daily_that_was_finished_on_another_device_is_not_dealt() {
    let (_, mut phone) = first_visit(DAILY);
    win(&mut phone);
    let (storage, mut tablet) = first_visit(FREE);
    tablet.store.import(&phone.store.export()).unwrap();
    assert_eq!(
        Tab::open(&storage, DAILY).sitting.scene,
        Scene::AlreadyPlayed(phone.store.history().records()[0])
    );
}

fn timing(tab: &Tab) -> Timing {
    tab.store.history().records().last().unwrap().timing
}

#[test]
fn midnight_changes_no_board_and_the_round_counts_for_its_own_day() {
    for misses in 0..2 {
        let (storage, mut tab) = first_visit(DAILY);
        (0..misses).for_each(|_| miss(&mut tab));
        let before = tab.sitting.clone();
        tab.pass_midnight();
        assert_eq!(
            (&tab.shown().round, tab.sitting.table.scene_number),
            (&before.shown().unwrap().round, before.table.scene_number)
        );

        let mut tab = tab.revisited(&storage);
        win(&mut tab);
        assert_eq!(timing(&tab), Timing::OnTime);
        assert_eq!(
            days::left_from_yesterday(&tab.store, TOMORROW),
            [Game::HighLow, Game::Rps]
        );
        tab.command(Command::Again);
        assert_eq!(
            tab.sitting.onward,
            Some(Route::Daily(When::On(TODAY), Some(Game::HighLow)))
        );
    }
}

#[test]
fn a_second_midnight_makes_a_round_late() {
    let (_, mut tab) = first_visit(DAILY);
    miss(&mut tab);
    tab.pass_midnight();
    tab.pass_midnight();
    win(&mut tab);
    assert_eq!(timing(&tab), Timing::Late);
}

#[test]
fn a_board_that_was_only_looked_at_is_late_the_next_day() {
    let (storage, _) = first_visit(DAILY);
    let mut tab = Tab::open_on(&storage, DAILY, TOMORROW);
    win(&mut tab);
    assert_eq!(timing(&tab), Timing::Late);
}

#[test]
fn a_late_round_leads_on_through_its_day_and_an_old_result_to_today() {
    let (storage, mut in_time) = first_visit(DAILY);
    win(&mut in_time);
    in_time.pass_midnight();
    in_time.pass_midnight();
    let mut late = Tab::open(&storage, Day(3));
    win(&mut late);
    for (mut tab, onward) in [
        (in_time, Route::TODAY),
        (late, Route::Daily(When::On(Day(3)), Some(Game::HighLow))),
    ] {
        tab.command(Command::Again);
        assert_eq!(tab.sitting.onward, Some(onward));
    }
}

#[test]
fn midnight_leaves_free_play_alone() {
    let (_, mut tab) = first_visit(FREE);
    let before = tab.sitting.clone();
    tab.pass_midnight();
    assert!(tab.sitting == before);
}

#[test]
fn ending_a_round_drops_saves_from_before_yesterday_unless_they_are_under_way() {
    let storage = InMemory::default();
    for (day, play) in [(1, win as fn(&mut Tab)), (2, miss), (3, win), (4, win)] {
        play(&mut Tab::open_on(&storage, Day(day), Day(day)));
    }
    let store = Tab::open(&storage, FREE).store;
    let is_saved = |day| {
        store
            .peek::<Round>(Slot::Daily(Day(day), Game::Hangman))
            .is_some()
    };
    assert_eq!([1, 2, 3, 4].map(is_saved), [false, true, true, true]);
    assert!(store.history().daily(Day(1)).get(Game::Hangman).is_some());
}
