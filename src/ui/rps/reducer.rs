//! What the player can do in a match.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::rps::{Match, Throw};

#[derive(Clone, Copy)]
pub enum Action {
    Throw(Throw),
    Peek,
    WrongKey,
}

#[derive(Clone)]
pub struct State {
    pub contest: Match,
    /// The last key was none of the options.
    pub slip: bool,
    /// Counts the throws and peeks.
    pub turn: u32,
}

impl State {
    pub fn new(contest: Match) -> Self {
        Self {
            contest,
            slip: false,
            turn: 0,
        }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if self.contest.outcome().is_some() {
            return self;
        }
        let mut next = (*self).clone();
        match action {
            Action::Throw(throw) => _ = next.contest.throw(throw),
            Action::Peek => next.contest.peek(),
            Action::WrongKey => {}
        }
        next.slip = matches!(action, Action::WrongKey);
        next.turn += u32::from(!next.slip);
        Rc::new(next)
    }
}
