use super::*;
use crate::rules::outcome::Outcome;

fn two_tabs() -> (InMemory, Tab, Tab) {
    let (storage, first) = first_visit(FREE);
    let second = Tab::open(&storage, FREE);
    (storage, first, second)
}

#[test]
fn a_tab_takes_up_the_moves_of_another() {
    let (_, mut first, mut second) = two_tabs();
    miss(&mut first);
    second.follow();
    assert_eq!(second.shown(), first.shown());

    win(&mut second);
    first.follow();
    assert_eq!(first.shown(), second.shown());
    assert_eq!(rounds_counted(&first), 1);
}

#[test]
fn following_when_nothing_has_changed_changes_nothing() {
    let (_, mut first, _) = two_tabs();
    miss(&mut first);
    first.play(Action::OpenName);
    let before = first.sitting.clone();
    first.follow();
    assert!(first.sitting == before);
}

#[test]
fn a_stale_tab_undoes_no_miss() {
    let (_, mut first, mut stale) = two_tabs();
    miss(&mut first);
    miss(&mut first);
    stale.play(Action::Hint);
    assert_eq!(stale.shown(), first.shown());
}

#[test]
fn a_stale_tab_cannot_win_a_round_that_another_has_lost() {
    let (storage, mut first, mut stale) = two_tabs();
    lose(&mut first);
    win(&mut stale);
    assert_eq!(stale.shown().round.outcome(), Some(Outcome::Lost));
    assert_eq!(rounds_counted(&Tab::open(&storage, FREE)), 1);
}

#[test]
fn a_result_stays_while_another_tab_plays_on_and_yes_then_joins_that_round() {
    let (storage, mut first) = first_visit(FREE);
    win(&mut first);
    let result = first.shown();
    let mut second = Tab::open(&storage, FREE);
    miss(&mut second);

    first.follow();
    assert_eq!(first.shown(), result);
    first.command(Command::Again);
    assert_eq!(first.shown(), second.shown());
}

#[test]
fn a_tab_that_missed_the_end_of_its_round_moves_on_to_the_next() {
    let (_, mut first, mut behind) = two_tabs();
    win(&mut first);
    first.command(Command::Again);
    behind.follow();
    assert_eq!(behind.shown(), first.shown());
}

#[test]
fn a_round_from_another_device_resumes_after_the_one_under_way_here() {
    let ((_, mut old), (storage, mut new)) = (first_visit(FREE), first_visit(FREE));
    miss(&mut old);
    miss(&mut new);
    new.store.import(&old.store.export()).unwrap();
    new.follow();
    assert_eq!(Tab::open(&storage, FREE).shown(), new.shown());

    win(&mut new);
    assert!(new.sitting.has_round_waiting);
    new.command(Command::Again);
    assert!(!new.sitting.has_round_waiting);
    assert_eq!(new.shown(), old.shown());
    win(&mut new);
    new.command(Command::Again);
    assert!(!new.shown().round.started());
}

#[test]
fn a_move_after_another_tab_has_erased_everything_writes_nothing_back() {
    let (storage, mut tab) = first_visit(FREE);
    miss(&mut tab);
    Tab::open(&storage, FREE).store.erase_everything();
    miss(&mut tab);
    assert_eq!((storage.size(), tab.store.erasures()), (0, 1));
}
