use super::free_play::FreePlay;
use super::reducer::{Action, Event, State};
use super::reverse::free_play::FreePlay as Reverse;
use super::reverse::reducer as reverse;
use crate::rules::high_low::{NumberError, Range, Reply};
use crate::rules::playable::Playable;
use crate::store::in_memory::InMemory;
use crate::table::Command;
use crate::table::test_tab::Tab;

const FREE: FreePlay = FreePlay::Classic;

fn guess(tab: &mut Tab<State>, text: &str) {
    tab.play(Action::Type(text.into()));
    tab.play(Action::Guess);
}

#[test]
fn text_that_is_no_guess_stays_in_the_field_and_costs_nothing() {
    let mut tab = Tab::<State>::open(&InMemory::default(), FREE);
    guess(&mut tab, "2.5");
    assert_eq!(tab.sitting.board.typed, "2.5");
    assert_eq!(
        tab.sitting.board.last,
        Some(Event::Unreadable(NumberError::Fraction))
    );
    assert!(!tab.shown().round.started());
}

#[test]
fn a_suggestion_is_saved_as_help_and_fixes_the_range() {
    let storage = InMemory::default();
    let mut tab = Tab::<State>::open(&storage, FREE);
    tab.store.choose(Range::Twenty);
    tab.follow();
    tab.play(Action::Suggest);
    tab.store.choose(Range::Thousand);

    let resumed = Tab::<State>::open(&storage, FREE).shown();
    assert!(resumed.round.helped());
    assert_eq!(resumed.round.puzzle().range(), Range::Twenty);
}

#[test]
fn an_untouched_round_is_dealt_again_if_the_range_changed_while_it_was_away() {
    let storage = InMemory::default();
    Tab::<State>::open(&storage, FREE)
        .store
        .choose(Range::Thousand);
    let tab = Tab::<State>::open(&storage, FREE);
    assert_eq!(tab.shown().round.puzzle().range(), Range::Thousand);
    assert!(!tab.sitting.table.has_moved_on);
}

#[test]
fn starting_reverse_over_counts_nothing_and_is_not_undone_by_the_old_save() {
    let mut tab = Tab::<reverse::State>::open(&InMemory::default(), Reverse);
    tab.play(reverse::Action::Say(Reply::Higher));
    tab.command_unsaved(Command::GiveUp);
    tab.follow();
    assert!(!tab.shown().round.started());
    assert_eq!(
        (
            tab.sitting.table.remark,
            tab.store.history().records().len()
        ),
        (None, 0)
    );
}

#[test]
fn at_reverse_only_a_contradiction_lets_an_earlier_answer_be_taken_back() {
    let mut tab = Tab::<reverse::State>::open(&InMemory::default(), Reverse);
    tab.play(reverse::Action::Say(Reply::Higher));
    tab.play(reverse::Action::TakeBack(0));
    assert_eq!(tab.shown().round.answers().len(), 1);

    while tab.shown().round.contradiction().is_none() {
        tab.play(reverse::Action::Say(Reply::Lower));
    }
    tab.play(reverse::Action::TakeBack(0));
    assert_eq!(tab.shown().round.contradiction(), None);
}

#[test]
fn at_reverse_undo_puts_the_last_question_again() {
    let mut tab = Tab::<reverse::State>::open(&InMemory::default(), Reverse);
    let dealt = tab.shown().round.clone();
    tab.play(reverse::Action::Say(Reply::Higher));
    for _ in 0..2 {
        tab.play(reverse::Action::Undo);
        assert_eq!(tab.shown().round, dealt);
    }
}
