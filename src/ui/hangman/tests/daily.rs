use super::*;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::hangman::Chances;
use crate::ui::table::Scene;
use crate::ui::table::test_tab::{Farewell, TODAY};

const DAILY: Source = Source::Daily(TODAY, Game::Hangman);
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
    assert_eq!(tab.sitting.onward, Some(Route::DailyGame(Game::HighLow)));
}

#[test]
fn a_daily_that_was_finished_on_another_device_is_not_dealt() {
    let (_, mut phone) = first_visit(DAILY);
    win(&mut phone);
    let (storage, mut tablet) = first_visit(FREE);
    tablet
        .store
        .import(phone.store.export().as_bytes(), TODAY)
        .unwrap();
    assert_eq!(
        Tab::open(&storage, DAILY).sitting.scene,
        Scene::Farewell(Farewell::AlreadyPlayed)
    );
}

#[test]
fn at_midnight_an_untouched_round_becomes_the_new_days() {
    let (_, mut tab) = first_visit(DAILY);
    tab.pass_midnight();
    assert_eq!(
        (tab.shown().day, &tab.sitting.onward),
        (Some(TOMORROW), &None)
    );
}

#[test]
fn at_midnight_a_round_under_way_moves_to_yesterdays_address_and_counts_for_its_own_day() {
    let (_, mut tab) = first_visit(DAILY);
    miss(&mut tab);
    let under_way = tab.shown();
    tab.pass_midnight();
    assert_eq!(tab.shown(), under_way);
    assert_eq!(tab.sitting.onward, Some(Route::Yesterday(Game::Hangman)));

    win(&mut tab);
    assert!(tab.store.history().daily(TODAY)[0].is_some());
    assert!(tab.store.history().daily(TOMORROW)[0].is_none());
}

#[test]
fn at_midnight_a_result_stays_and_yes_then_deals_the_new_days_round() {
    let (_, mut tab) = first_visit(DAILY);
    win(&mut tab);
    let result = tab.shown();
    tab.pass_midnight();
    assert_eq!(tab.shown(), result);
    tab.command(Command::Again);
    assert_eq!(
        (tab.shown().day, &tab.sitting.onward),
        (Some(TOMORROW), &None)
    );
}

#[test]
fn midnight_leaves_free_play_alone() {
    let (_, mut tab) = first_visit(FREE);
    let before = tab.sitting.clone();
    tab.pass_midnight();
    assert!(tab.sitting == before);
}
