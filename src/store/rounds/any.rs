//! A round of whichever game its mode names.

use serde::{Serialize, Serializer};

use super::Stored;
use crate::rules::game::Game;
use crate::rules::round::Round;
use crate::store::Mode;

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Hangman(round) => round.to_json().serialize(serializer),
            Self::HighLow(round) => round.to_json().serialize(serializer),
            Self::Reverse(round) => round.to_json().serialize(serializer),
            Self::Rps(contest) => contest.to_json().serialize(serializer),
        }
    }
}

impl Stored for Round {
    fn to_json(&self) -> impl Serialize {
        self
    }

    fn from_json(mode: Mode, json: &str) -> Option<Self> {
        match (mode.game(), mode) {
            (Game::Hangman, _) => Stored::from_json(mode, json).map(Self::Hangman),
            (Game::HighLow, Mode::Reverse) => Stored::from_json(mode, json).map(Self::Reverse),
            (Game::HighLow, _) => Stored::from_json(mode, json).map(Self::HighLow),
            (Game::Rps, _) => Stored::from_json(mode, json).map(Self::Rps),
        }
    }
}
