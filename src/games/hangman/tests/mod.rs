//! What a sitting decides, tried on Hangman, which has every kind of source.

mod daily;
mod endings;
mod free_play;
mod languages;
mod links;
mod sets;
mod tabs;

use super::reducer::{Action, State};
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::store::in_memory::InMemory;
use crate::table::{Command, Source};

type Tab = crate::table::test_tab::Tab<State>;

const FREE: Source = Source::Free(Game::Hangman);

/// A browser that has never played, and its first tab.
fn first_visit(source: Source) -> (InMemory, Tab) {
    let storage = InMemory::default();
    let tab = Tab::open(&storage, source);
    (storage, tab)
}

/// A letter that has not been tried, and is not there.
fn wrong_letter(tab: &Tab) -> Action {
    let round = &tab.shown().round;
    let is_wrong = |&letter: &char| !round.puzzle().has(letter) && !round.has_tried(letter);
    Action::Letter(('a'..='z').find(is_wrong).unwrap())
}

fn miss(tab: &mut Tab) {
    tab.play(wrong_letter(tab));
}

fn win(tab: &mut Tab) {
    tab.play(Action::TypeName(tab.shown().round.puzzle().answer.clone()));
    tab.play(Action::SayName(tab.lexicon.clone()));
    assert!(tab.shown().round.finished());
}

fn lose(tab: &mut Tab) {
    miss(tab);
    tab.command(Command::GiveUp);
}

fn rounds_counted(tab: &Tab) -> usize {
    tab.store.history().records().len()
}
