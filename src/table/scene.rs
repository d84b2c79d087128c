//! What is on a table.

use std::rc::Rc;

use crate::store::{Record, Save};

#[derive(Clone, Debug, PartialEq)]
pub enum Scene<R> {
    /// A round, under way or over.
    Playing(Rc<Save<R>>),
    /// The choice of an opponent.
    Choosing,
    /// The end of a set of words. Only the player who has just reached it sees the answers.
    Summary {
        save: Rc<Save<R>>,
        shows_answers: bool,
    },
    /// A daily round or a challenge that is over, and of which only the record is here.
    Settled(Record),
    Goodbye,
}

/// A word from the table, beside the game's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The last key was none of the options.
    WrongKey,
    /// This round replaces one that was given up before any move.
    Skipped,
    /// The player has pressed "Give up", and has yet to say so again.
    AsksToGiveUp,
}
