//! What a player did with a question, and how each fact went over all its tries.

use super::{Fact, Recall};

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub fact: Fact,
    pub recall: Recall,
    pub hints: u8,
    /// What was typed, if it was a miss.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The first time that the fact was asked.
    pub first: Reply,
    /// That was a miss, and a later try wasn't.
    pub is_mended: bool,
}

impl Mark {
    /// Adds the replies to the marks, of which each fact has one.
    pub(super) fn add(marks: &mut Vec<Self>, replies: &[Reply]) {
        for reply in replies.iter().filter(|reply| reply.recall.was_asked()) {
            match marks.iter_mut().find(|mark| mark.first.fact == reply.fact) {
                Some(mark) => mark.is_mended |= mark.is_miss() && reply.recall != Recall::Missed,
                None => marks.push(Self {
                    first: reply.clone(),
                    is_mended: false,
                }),
            }
        }
    }

    /// Right at the first try, without a hint.
    pub fn is_right(&self) -> bool {
        self.first.recall == Recall::Right
    }

    pub fn is_miss(&self) -> bool {
        self.first.recall == Recall::Missed
    }
}
