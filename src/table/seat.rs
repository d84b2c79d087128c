//! What a game hands on to the components that it shares with the others.

use std::rc::Rc;

use yew::prelude::*;

use super::scene::Remark;
use super::{Command, Source, TableGame};
use crate::rules::daily::{Day, Timing};
use crate::store::{Record, Save};
use crate::widgets::cue::Cue;
use crate::widgets::words::Words;

/// A sitting as the table sees it: all but the round itself.
#[derive(Clone, PartialEq)]
pub struct Seat {
    pub source: Source,
    pub today: Day,
    /// Of the round's end, or else of its next move.
    pub timing: Timing,
    /// Counts the scenes.
    pub number: u32,
    /// Whether a new scene or result takes the focus. A new page leaves it on its heading.
    pub takes_focus: bool,
    pub is_started: bool,
    pub is_over: bool,
    /// Whether an ending that is not on the table can be shown again.
    pub can_look_back: bool,
    /// Whether a set has just been started again, over an attempt.
    pub can_undo_start: bool,
    /// The player has answered "No".
    pub has_left: bool,
    /// In place of a round, where only its record is here.
    pub settled: Option<Record>,
    pub remark: Option<Remark>,
    pub sequel: Sequel,
    /// The sound of the last move.
    pub sounding: Option<Sounding>,
    pub send: Callback<Command>,
}

/// What an ending leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    /// Another round, if the player likes.
    Another,
    /// Likewise, by way of a choice, which a rematch skips.
    AnotherChoice,
    /// The next of a series: the day's three, or a set of words.
    Next,
    /// The round that is under way behind it.
    Waiting,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Sounding {
    pub cue: Cue,
    pub suspense_ms: u32,
    /// Tells it from the same sound a move earlier.
    pub step: u32,
}

impl Seat {
    pub fn is_playing(&self) -> bool {
        !self.is_over
    }

    /// The table's remark on a round, for the board's feedback.
    pub fn remark(&self, words: &Words) -> Option<AttrValue> {
        match (self.remark?, self.sequel) {
            (Remark::WrongKey, Sequel::Next | Sequel::Waiting) => Some(words.onward_keys()),
            (Remark::WrongKey, sequel) => Some(words.again_keys(sequel == Sequel::AnotherChoice)),
            (Remark::Skipped, _) => Some(words.skipped()),
            (Remark::AsksToGiveUp, _) => None,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardProps<G: TableGame> {
    pub round: G::Round,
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
