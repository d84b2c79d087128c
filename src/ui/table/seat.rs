//! What a game hands on to the components that it shares with the others.

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{Farewell, Remark};
use super::{Command, Source, TableGame};
use crate::rules::daily::Day;
use crate::store::{Record, Save};
use crate::ui::words::Words;

/// Somebody still tapping moves as the round ends must not dismiss its result.
pub const ANSWERS_WAKE_AFTER_MS: u32 = 600;

/// A sitting as the table sees it: all but the round itself.
#[derive(Clone, PartialEq)]
pub struct Seat {
    pub source: Source,
    pub today: Day,
    /// Counts the scenes.
    pub number: u32,
    /// Whether a new scene or result takes the focus. A new page leaves it on its heading.
    pub takes_focus: bool,
    pub is_started: bool,
    pub is_over: bool,
    /// Whether it has been over for long enough that "Play again?" can be answered.
    pub takes_answer: bool,
    pub farewell: Option<Farewell>,
    pub remark: Option<Remark>,
    /// Whether its rounds start with a choice, which a rematch skips.
    pub offers_choice: bool,
    pub send: Callback<Command>,
}

impl Seat {
    pub fn is_playing(&self) -> bool {
        !self.is_over
    }

    /// The table's remark on a round, for the board's feedback.
    pub fn remark(&self, words: &Words) -> Option<AttrValue> {
        Some(match self.remark? {
            Remark::WrongKey => words.again_keys(self.offers_choice),
            Remark::Skipped => words.skipped(),
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardProps<G: TableGame> {
    pub save: Rc<Save<G::Round>>,
    pub state: G,
    pub seat: Seat,
    pub play: Callback<G::Action>,
}

/// A round that is over, and saved: a result is shown only once it counts.
#[derive(Clone, Properties, PartialEq)]
pub struct Ended<R: PartialEq> {
    pub seat: Seat,
    pub save: Rc<Save<R>>,
    pub result: Record,
}
