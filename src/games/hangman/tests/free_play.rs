use super::*;
use crate::rules::countries::Continent;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::outcome::Outcome;
use crate::table::{Remark, Scene};

#[test]
fn a_reload_resumes_the_round_with_or_without_a_move() {
    let (storage, mut tab) = first_visit(FREE);
    assert_eq!(Tab::open(&storage, FREE).shown(), tab.shown());
    miss(&mut tab);
    assert_eq!(Tab::open(&storage, FREE).shown(), tab.shown());
}

#[test]
fn a_finished_round_counts_once_and_the_next_visit_deals_another() {
    let (storage, mut tab) = first_visit(FREE);
    win(&mut tab);
    tab.follow();
    let next = Tab::open(&storage, FREE);
    assert_ne!(next.shown().id, tab.shown().id);
    assert!(!next.shown().round.started());
    assert_eq!(rounds_counted(&next), 1);
}

#[test]
fn what_is_no_move_is_not_saved() {
    let (_, mut tab) = first_visit(FREE);
    for action in [
        Action::Letter('3'),
        Action::OpenName,
        Action::TypeName("It".into()),
    ] {
        tab.play_unsaved(action);
    }
    assert_eq!(tab.sitting.unsaved, []);
    assert_eq!(tab.sitting.board.name.as_deref(), Some("It"));
}

#[test]
fn a_finished_round_takes_no_more_moves() {
    let (_, mut tab) = first_visit(FREE);
    win(&mut tab);
    let finished = tab.sitting.clone();
    miss(&mut tab);
    tab.command(Command::GiveUp);
    assert!(tab.sitting == finished);
}

#[test]
fn actions_that_outrun_saving_are_all_kept_in_order() {
    let (storage, mut tab) = first_visit(FREE);
    tab.play_unsaved(wrong_letter(&tab));
    for command in [
        Command::Follow,
        Command::GiveUp,
        Command::Again,
        Command::Follow,
    ] {
        tab.command_unsaved(command);
    }
    tab.play_unsaved(wrong_letter(&tab));
    tab.save();

    assert_eq!(rounds_counted(&tab), 1);
    assert_eq!(tab.shown().round.misses(), 1);
    assert_eq!(Tab::open(&storage, FREE).shown(), tab.shown());
}

#[test]
fn giving_up_before_any_move_deals_again_and_counts_nothing() {
    let (_, mut tab) = first_visit(FREE);
    let first = tab.shown();
    tab.command(Command::GiveUp);
    assert_ne!(tab.shown().id, first.id);
    assert_eq!(
        (tab.sitting.table.remark, rounds_counted(&tab)),
        (Some(Remark::Skipped), 0)
    );

    lose(&mut tab);
    assert_eq!(tab.shown().round.outcome(), Some(Outcome::Lost));
    assert_eq!((tab.sitting.table.remark, rounds_counted(&tab)), (None, 1));
}

#[test]
fn yes_deals_onto_a_clean_board_and_no_says_goodbye() {
    let (_, mut tab) = first_visit(FREE);
    assert!(!tab.sitting.table.has_moved_on);
    win(&mut tab);
    tab.command(Command::WrongKey);
    tab.command(Command::Again);
    assert!(!tab.shown().round.started() && tab.sitting.table.has_moved_on);
    assert_eq!(
        (&tab.sitting.board, tab.sitting.table.remark),
        (&State::default(), None)
    );

    win(&mut tab);
    tab.command(Command::Exit);
    assert_eq!(tab.sitting.scene, Scene::Goodbye);
}

#[test]
fn options_apply_at_once_before_a_move_and_to_the_next_round_after_one() {
    let (_, mut tab) = first_visit(FREE);
    let chances = |tab: &Tab| tab.shown().round.puzzle().chances.count();
    tab.store.choose(Chances::new(8).unwrap());
    tab.follow();
    assert_eq!(chances(&tab), 8);
    tab.store.choose(Pool::Continent(Continent::Oceania));
    tab.follow();
    assert_eq!(
        tab.shown().round.puzzle().country().unwrap().continent(),
        Continent::Oceania
    );

    miss(&mut tab);
    tab.store.choose(Chances::new(3).unwrap());
    tab.follow();
    assert_eq!(chances(&tab), 8);
    win(&mut tab);
    tab.command(Command::Again);
    assert_eq!(chances(&tab), 3);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_new_round_dealt() {
    let storage = InMemory::default();
    storage.put("parlour:v2:open:hangman", "{\"id\":");
    let tab = Tab::open(&storage, FREE);
    assert!(!tab.shown().round.started());
    assert!(tab.store.damaged_data().contains("{\"id\":"));
}

#[test]
fn with_storage_full_the_round_plays_on_and_counts() {
    let (storage, mut tab) = first_visit(FREE);
    storage.limit_to(Some(0));
    miss(&mut tab);
    tab.follow();
    assert_eq!(tab.shown().round.misses(), 1);
    win(&mut tab);
    assert!(!tab.store.is_keeping());
    assert_eq!(rounds_counted(&tab), 1);
}
