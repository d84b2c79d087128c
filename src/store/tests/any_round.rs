//! A round of any game, as an export holds them. Using this type brings in every game's rules,
//! so a game's own code uses its own round.

use super::countries::Code;
use super::outcome::Outcome;
use super::playable::Playable;
use super::trail::Trail;
use super::{hangman, high_low, rps};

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

    fn exchanges(&self) -> &[rps::Exchange] {
        self.inner().exchanges()
    }
}
