//! What the player can do at High/Low.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::high_low::{NumberError, Refusal, Round, Suggestion, read_number, suggest};

#[derive(Clone)]
pub enum Action {
    Type(String),
    /// A tap on the number line.
    Point(u16),
    Suggest,
    Guess,
}

/// What there is to tell the player.
#[derive(Clone, Copy)]
pub enum Event {
    Answered,
    Refused(u16, Refusal),
    Unreadable(NumberError),
    Suggested(Suggestion),
    Pointed(u16),
}

#[derive(Clone)]
pub struct State {
    pub round: Round,
    /// The field's text, exactly as typed. It is only read on a guess.
    pub typed: String,
    /// `None` on arrival.
    pub last: Option<Event>,
    /// Counts the events.
    pub turn: u32,
}

impl State {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            typed: String::new(),
            last: None,
            turn: 0,
        }
    }

    fn guess(&mut self) -> Event {
        match read_number(&self.typed, self.round.puzzle().range().max()) {
            Ok(number) => {
                self.typed.clear();
                self.round
                    .guess(number)
                    .map_or_else(|why| Event::Refused(number, why), |_| Event::Answered)
            }
            Err(error) => Event::Unreadable(error),
        }
    }

    fn suggest(&mut self) -> Option<Event> {
        let suggestion = suggest(&self.round)?;
        self.round.mark_helped();
        self.typed = suggestion.guess.to_string();
        Some(Event::Suggested(suggestion))
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if self.round.outcome().is_some() {
            return self;
        }
        let mut next = (*self).clone();
        let event = match action {
            Action::Guess => Some(next.guess()),
            Action::Suggest => next.suggest(),
            Action::Point(number) => {
                next.typed = number.to_string();
                Some(Event::Pointed(number))
            }
            Action::Type(text) => {
                next.typed = text;
                None
            }
        };
        if event.is_some() {
            next.last = event;
            next.turn += 1;
        }
        Rc::new(next)
    }
}
