//! What the player can do at Hangman.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::hangman::{Refusal, Round, Verdict};

#[derive(Clone)]
pub enum Action {
    Letter(char),
    Hint,
    OpenName,
    TypeName(String),
    SayName,
    CloseName,
}

#[derive(Clone)]
pub struct State {
    pub round: Round,
    /// What came of the last try. `None` on arrival.
    pub last: Option<Result<Verdict, Refusal>>,
    /// Counts the tries, refused ones too.
    pub turn: u32,
    /// The text of the whole-name field, while that is open.
    pub name: Option<String>,
    /// Counts the requests for that field, each of which focuses it.
    pub times_asked: u32,
}

impl State {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            last: None,
            turn: 0,
            name: None,
            times_asked: 0,
        }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if self.round.outcome().is_some() {
            return self;
        }
        let mut next = (*self).clone();
        let tried = match action {
            Action::Letter(typed) => Some(next.round.try_letter(typed)),
            Action::Hint => Some(next.round.take_hint()),
            Action::SayName => Some(next.say_name()),
            Action::OpenName => {
                next.name.get_or_insert_default();
                next.times_asked += 1;
                None
            }
            Action::TypeName(text) => {
                next.name = Some(text);
                None
            }
            Action::CloseName => {
                next.name = None;
                None
            }
        };
        if tried.is_some() {
            next.last = tried;
            next.turn += 1;
        }
        Rc::new(next)
    }
}

impl State {
    /// A name that wasn't understood stays in the field, to be mended.
    fn say_name(&mut self) -> Result<Verdict, Refusal> {
        let typed = self.name.get_or_insert_default();
        let tried = self.round.try_name(typed);
        if !matches!(
            tried,
            Err(Refusal::NoSuchCountry | Refusal::TwoCountries | Refusal::WrongLength)
        ) {
            typed.clear();
        }
        tried
    }
}
