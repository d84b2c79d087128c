//! What a sitting decides in free play, tried on Hangman. The features try their own sources with
//! the helpers here.

mod endings;
mod free_play;
mod languages;
mod tabs;

use super::free_play::FreePlay;
pub use super::reducer::{Action, State};
pub use crate::rules::game::Game;
pub use crate::rules::playable::Playable;
pub use crate::store::in_memory::InMemory;
pub use crate::table::Command;
use crate::table::Source;

pub type Tab = crate::table::test_tab::Tab<State>;

pub const FREE: FreePlay = FreePlay;

/// A browser that has never played, and its first tab.
pub fn first_visit(source: impl Source<State> + 'static) -> (InMemory, Tab) {
    let storage = InMemory::default();
    let tab = Tab::open(&storage, source);
    (storage, tab)
}

/// A letter that has not been tried, and is not there.
pub fn wrong_letter(tab: &Tab) -> Action {
    let round = &tab.shown().round;
    let is_wrong = |&letter: &char| !round.puzzle().has(letter) && !round.has_tried(letter);
    Action::Letter(('a'..='z').find(is_wrong).unwrap())
}

pub fn miss(tab: &mut Tab) {
    tab.play(wrong_letter(tab));
}

pub fn win(tab: &mut Tab) {
    tab.play(Action::TypeName(tab.shown().round.puzzle().answer.clone()));
    tab.play(Action::SayName(tab.lexicon.clone()));
    assert!(tab.shown().round.finished());
}

pub fn lose(tab: &mut Tab) {
    miss(tab);
    tab.command(Command::GiveUp);
}

pub fn rounds_counted(tab: &Tab) -> usize {
    tab.store.history().records().len()
}

pub fn spelling(tab: &Tab) -> (String, &'static str) {
    let puzzle = tab.shown().round.puzzle().clone();
    (puzzle.answer, puzzle.alphabet.language())
}
