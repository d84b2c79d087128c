//! A round of whichever game its mode names, so that one test can run over all of them.

use serde::{Serialize, Serializer};

use crate::rules::countries::Code;
use crate::rules::game::{Game, Variant};
use crate::rules::mode::Mode;
use crate::rules::outcome::Outcome;
use crate::rules::playable::Playable;
use crate::rules::trail::Trail;
use crate::rules::{hangman, high_low, rps};
use crate::store::Stored;

#[derive(Clone, Debug, PartialEq)]
pub enum Round {
    Hangman(hangman::Round),
    HighLow(high_low::Round),
    Reverse(high_low::Reverse),
    Rps(rps::Match),
}

impl Round {
    fn inner(&self) -> &dyn Playable {
        match self {
            Self::Hangman(round) => round,
            Self::HighLow(round) => round,
            Self::Reverse(round) => round,
            Self::Rps(contest) => contest,
        }
    }
}

impl Playable for Round {
    fn started(&self) -> bool {
        self.inner().started()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.inner().outcome()
    }

    fn give_up(&mut self) {
        match self {
            Self::Hangman(round) => round.give_up(),
            Self::HighLow(round) => round.give_up(),
            Self::Reverse(round) => round.give_up(),
            Self::Rps(contest) => contest.give_up(),
        }
    }

    fn helped(&self) -> bool {
        self.inner().helped()
    }

    fn figures(&self) -> [u8; 2] {
        self.inner().figures()
    }

    fn country(&self) -> Option<Code> {
        self.inner().country()
    }

    fn trail(&self) -> Trail {
        self.inner().trail()
    }
}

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
            (Game::HighLow, Mode::Variant(Variant::Reverse)) => {
                Stored::from_json(mode, json).map(Self::Reverse)
            }
            (Game::HighLow, _) => Stored::from_json(mode, json).map(Self::HighLow),
            (Game::Rps, _) => Stored::from_json(mode, json).map(Self::Rps),
        }
    }
}
