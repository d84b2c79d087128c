use super::*;
use crate::rules::outcome::Outcome;
use crate::table::Remark;
use crate::widgets::cue::Cue;

fn heard(tab: &Tab) -> Option<Cue> {
    tab.sitting.table.sound.map(|sound| sound.cue)
}

#[test]
fn giving_up_asks_first_once_there_is_a_move_and_the_next_move_says_no() {
    let (_, mut tab) = first_visit(FREE);
    tab.command(Command::OfferToGiveUp);
    assert_eq!(tab.sitting.table.remark, Some(Remark::Skipped));

    miss(&mut tab);
    for _ in 0..2 {
        tab.command(Command::OfferToGiveUp);
        assert_eq!(tab.sitting.table.remark, Some(Remark::AsksToGiveUp));
    }
    miss(&mut tab);
    assert_eq!((tab.sitting.table.remark, rounds_counted(&tab)), (None, 0));
}

#[test]
fn a_reload_shows_an_ending_again_and_counts_it_no_second_time() {
    let (storage, mut tab) = first_visit(FREE);
    win(&mut tab);
    let mut reloaded = tab.revisited(&storage);
    reloaded.follow();
    assert_eq!(reloaded.shown(), tab.shown());
    assert_eq!((heard(&reloaded), rounds_counted(&reloaded)), (None, 1));
    reloaded.command(Command::Again);
    assert!(!reloaded.shown().round.started());
}

#[test]
fn back_shows_an_ending_again_even_after_the_next_round_was_begun() {
    let (storage, mut tab) = first_visit(FREE);
    win(&mut tab);
    let mut later = Tab::open(&storage, FREE);
    miss(&mut later);

    let mut back = tab.revisited(&storage);
    back.follow();
    assert_eq!(back.shown(), tab.shown());
    assert!(back.sitting.has_round_waiting);
    back.command(Command::Again);
    assert_eq!(back.shown(), later.shown());
}

#[test]
fn the_latest_ending_can_be_reopened_and_leaves_the_next_round_as_it_was() {
    let (_, mut tab) = first_visit(FREE);
    assert!(!tab.sitting.can_look_back);
    for _ in 0..2 {
        win(&mut tab);
        let ending = tab.shown();
        tab.command(Command::Again);
        let dealt = tab.shown();
        assert!(tab.sitting.can_look_back);

        tab.command(Command::LookBack);
        assert_eq!(tab.shown(), ending);
        assert!(!tab.sitting.can_look_back && !tab.sitting.has_round_waiting);
        tab.command(Command::Again);
        assert_eq!(tab.shown(), dealt);
    }
    assert_eq!(rounds_counted(&tab), 2);
}

#[test]
fn an_unreadable_ending_is_not_offered() {
    let (storage, mut tab) = first_visit(FREE);
    win(&mut tab);
    storage.put("parlour:v2:ended:hangman", "{");
    let reloaded = tab.revisited(&storage);
    assert!(!reloaded.sitting.can_look_back && !reloaded.shown().round.started());
}

#[test]
fn each_kind_of_move_has_its_sound_and_a_new_round_is_silent() {
    let (_, mut tab) = first_visit(FREE);
    miss(&mut tab);
    assert_eq!(heard(&tab), Some(Cue::Miss));
    tab.play(Action::Hint);
    assert_eq!(heard(&tab), Some(Cue::Plain));
    tab.play(Action::Letter(
        tab.shown().round.puzzle().answer.chars().next().unwrap(),
    ));
    assert_eq!(heard(&tab), Some(Cue::Hit));
    win(&mut tab);
    assert_eq!(heard(&tab), Some(Cue::End(Outcome::Won)));
    tab.command(Command::Again);
    assert_eq!(heard(&tab), None);
}
