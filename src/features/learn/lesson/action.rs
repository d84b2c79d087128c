//! What can happen to a lesson.

use crate::features::learn::saved::{SavedAttempt, answers, plan};
use crate::features::learn::subject::Subject;
use crate::rules::countries::Lexicon;
use crate::rules::daily::Day;
use crate::rules::learn::{Attempt, Fact, Knowledge, Plan};
use crate::rules::map::Tap;
use crate::store::Store;

pub enum Action {
    Move(Move),
    /// Goes on from a card or an answer.
    Next,
    /// "I know it", or taking that back.
    Pass(Fact, bool),
    Deal(Dealing),
    StartAgain,
    /// Goes back to the attempt that `StartAgain` replaced.
    UndoStart,
    Plan(Plan),
    /// This many milliseconds have gone by since the last action.
    Wait(u32),
    /// Another tab has written, or the day or the language has changed.
    Follow(Box<Reading>),
    /// This many of the unsaved answers are in the store.
    Saved(usize),
}

/// What a player can do with a question.
pub enum Move {
    Type(String),
    /// Marks this text.
    Submit(String),
    Hint,
    /// The word for a clue has been spoken, which counts as a hint.
    Hear,
    /// The player has changed whether words are spoken, so may not have seen this one.
    Uncover,
    Cover,
    LookAgain,
    Tap(Tap),
    DontKnow,
}

/// The rounds that a summary can lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    /// The next of today's.
    Due,
    More,
    Anyway,
    Misses,
}

/// What the store holds for a day, and the player's language.
pub struct Reading {
    pub(super) knowledge: Knowledge,
    pub(super) plan: Plan,
    pub(super) attempt: Option<Attempt>,
    pub(super) lexicon: Lexicon,
}

impl Reading {
    pub fn of(subject: &Subject, store: &Store, day: Day, lexicon: &Lexicon) -> Self {
        let store_if_read = Some(store).filter(|_| !subject.is_trial());
        let saved = store_if_read.and_then(|store| store.get(&subject.key()));
        Self {
            knowledge: Knowledge::of(&store_if_read.map(answers).unwrap_or_default(), day),
            plan: plan(store.settings()),
            attempt: saved.map(|SavedAttempt(attempt)| attempt),
            lexicon: lexicon.clone(),
        }
    }
}
