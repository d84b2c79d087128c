//! What every game's round can say of itself, for the code that saves, counts and ends rounds
//! without playing them.

use super::countries::Code;
use super::outcome::Outcome;
use super::trail::Trail;
use super::{hangman, high_low, rps};

pub trait Playable {
    /// Whether the player has made a move.
    fn started(&self) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    /// Loses the round, if it is one that can be lost and is not over.
    fn give_up(&mut self);

    fn helped(&self) -> bool;

    /// The two numbers that sum a round up: misses and chances, guesses and chances, or throws
    /// won and lost.
    fn figures(&self) -> [u8; 2];

    /// The country that it was played on.
    fn country(&self) -> Option<Code> {
        None
    }

    /// The round's steps, for sharing. Only the games of the daily three have any.
    fn trail(&self) -> Trail {
        Trail::default()
    }

    fn finished(&self) -> bool {
        self.outcome().is_some()
    }

    fn under_way(&self) -> bool {
        self.started() && !self.finished()
    }
}

impl Playable for hangman::Round {
    fn started(&self) -> bool {
        !self.moves().is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn give_up(&mut self) {
        self.give_up();
    }

    fn helped(&self) -> bool {
        self.helped()
    }

    fn figures(&self) -> [u8; 2] {
        [self.misses(), self.puzzle().chances.count()]
    }

    fn country(&self) -> Option<Code> {
        self.puzzle().code
    }

    fn trail(&self) -> Trail {
        Trail::of_hangman(self)
    }
}

impl Playable for high_low::Round {
    fn started(&self) -> bool {
        !self.turns().is_empty() || self.helped()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn give_up(&mut self) {
        self.give_up();
    }

    fn helped(&self) -> bool {
        self.helped()
    }

    fn figures(&self) -> [u8; 2] {
        [figure(self.turns().len()), self.puzzle().chances()]
    }

    fn trail(&self) -> Trail {
        Trail::of_high_low(self)
    }
}

/// Nobody wins or loses at Reverse, so it ends in a tie.
impl Playable for high_low::Reverse {
    fn started(&self) -> bool {
        !self.answers().is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.found().map(|_| Outcome::Tied)
    }

    fn give_up(&mut self) {}

    fn helped(&self) -> bool {
        false
    }

    fn figures(&self) -> [u8; 2] {
        [figure(self.guesses_made()), 0]
    }
}

impl Playable for rps::Match {
    fn started(&self) -> bool {
        !self.exchanges().is_empty() || self.helped()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn give_up(&mut self) {
        self.give_up();
    }

    fn helped(&self) -> bool {
        self.helped()
    }

    fn figures(&self) -> [u8; 2] {
        [Outcome::Won, Outcome::Lost].map(|outcome| figure(self.count(outcome)))
    }

    fn trail(&self) -> Trail {
        Trail::of_match(self)
    }
}

fn figure(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
