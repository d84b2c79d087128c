//! What lessons keep on this device alone: the question that was left open.

use serde::{Deserialize, Serialize};

use super::answers::write_fact;
use crate::games::hangman::{read_move, write_move};
use crate::rules::alphabet::Alphabet;
use crate::rules::daily::Day;
use crate::rules::hangman::{Move, Round};
use crate::rules::learn::Fact;
use crate::store::{Entry, Store};

/// The state of a day's lesson that its answers don't record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenLesson {
    day: Day,
    /// How often the player has asked for more.
    extra: usize,
    /// The open question's fact, and how many answers the day had before it.
    question: Option<(String, usize)>,
    /// The open question's answer, and the language that it is spelt in.
    spelling: Option<(String, String)>,
    moves: Vec<String>,
}

impl Entry for OpenLesson {
    const KEY: &'static str = "local:lesson";

    fn is_empty(&self) -> bool {
        *self == Self::new(self.day, 0)
    }
}

impl OpenLesson {
    pub fn new(day: Day, extra: usize) -> Self {
        Self {
            day,
            extra,
            question: None,
            spelling: None,
            moves: Vec::new(),
        }
    }

    pub fn of(store: &Store, day: Day) -> Self {
        let kept = store.get("").filter(|kept: &Self| kept.day == day);
        kept.unwrap_or_else(|| Self::new(day, 0))
    }

    pub fn with_question(self, fact: Fact, place: usize, round: &Round) -> Self {
        let puzzle = round.puzzle();
        Self {
            question: Some((write_fact(fact), place)),
            spelling: Some((puzzle.answer.clone(), puzzle.alphabet.language().into())),
            moves: round.moves().iter().map(write_move).collect(),
            ..self
        }
    }

    pub fn extra(&self) -> usize {
        self.extra
    }

    /// The open question's answer, and its alphabet.
    pub fn spelling(&self) -> Option<(String, Alphabet)> {
        let (answer, language) = self.spelling.as_ref()?;
        Some((answer.clone(), Alphabet::of(language)?))
    }

    /// The tries so far, if this is the question that was left open.
    pub fn moves_at(&self, fact: Fact, place: usize) -> Vec<Move> {
        let moves = self.moves.iter().filter_map(|made| read_move(made));
        moves
            .filter(|_| self.question == Some((write_fact(fact), place)))
            .collect()
    }
}
