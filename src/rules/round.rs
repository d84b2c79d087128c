//! A round of any game, for the code that saves and counts rounds without playing them.

use super::outcome::Outcome;
use super::{hangman, high_low, rps};

#[derive(Clone, Debug, PartialEq)]
pub enum Round {
    Hangman(hangman::Round),
    HighLow(high_low::Round),
    Reverse(high_low::Reverse),
    Rps(rps::Match),
}

impl Round {
    /// Whether the player has made a move.
    pub fn started(&self) -> bool {
        match self {
            Self::Hangman(round) => !round.moves().is_empty(),
            Self::HighLow(round) => !round.turns().is_empty() || round.helped(),
            Self::Reverse(round) => !round.answers().is_empty(),
            Self::Rps(contest) => !contest.exchanges().is_empty() || contest.helped(),
        }
    }

    /// Loses the round, if it is one that can be lost and is not over.
    pub fn give_up(&mut self) {
        match self {
            Self::Hangman(round) => round.give_up(),
            Self::HighLow(round) => round.give_up(),
            Self::Reverse(_) => {}
            Self::Rps(contest) => contest.give_up(),
        }
    }

    /// Nobody wins at Reverse, so it ends in a tie.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Hangman(round) => round.outcome(),
            Self::HighLow(round) => round.outcome(),
            Self::Reverse(round) => round.found().map(|_| Outcome::Tied),
            Self::Rps(contest) => contest.outcome(),
        }
    }

    pub fn finished(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn under_way(&self) -> bool {
        self.started() && !self.finished()
    }

    pub fn helped(&self) -> bool {
        match self {
            Self::Hangman(round) => round.helped(),
            Self::HighLow(round) => round.helped(),
            Self::Reverse(_) => false,
            Self::Rps(contest) => contest.helped(),
        }
    }

    /// The two numbers that sum a round up: misses and chances, guesses and chances, or throws
    /// won and lost.
    pub fn figures(&self) -> [u8; 2] {
        let small = |count: usize| count.min(u8::MAX.into()) as u8;
        match self {
            Self::Hangman(round) => [round.misses(), round.puzzle().chances.count()],
            Self::HighLow(round) => [small(round.turns().len()), round.puzzle().chances()],
            Self::Reverse(round) => [small(round.answers().len()), 0],
            Self::Rps(contest) => {
                [Outcome::Won, Outcome::Lost].map(|outcome| small(contest.count(outcome)))
            }
        }
    }
}
