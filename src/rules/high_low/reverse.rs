//! Reverse: the player thinks of a number from 0 to 100 and the computer guesses.

use strum::{EnumString, IntoStaticStr};

use super::solver::halvings;
use crate::rules::rng::Rng;

const MAX: u16 = 100;

/// Where the player's number lies, seen from the computer's guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reply {
    Higher,
    Lower,
    Correct,
}

/// The computer guesses only numbers that fit the answers so far. So only the latest answer can
/// cause a contradiction, and play then stops until an answer is taken back.
#[derive(Clone, Debug, PartialEq)]
pub struct Reverse {
    seed: u64,
    answers: Vec<(u16, Reply)>,
    /// Guesses that were made in vain, because their answers were taken back.
    wasted: u8,
}

impl Reverse {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            answers: Vec::new(),
            wasted: 0,
        }
    }

    /// Rebuilds a saved game, unless no play could have led to it.
    pub fn restore(seed: u64, answers: Vec<(u16, Reply)>, wasted: u8) -> Option<Self> {
        let mut game = Self {
            wasted,
            ..Self::new(seed)
        };
        for (guess, reply) in answers {
            let (low, high) = game.remaining()?;
            if game.found().is_some() || guess < low || guess > high {
                return None;
            }
            game.answers.push((guess, reply));
        }
        Some(game)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn answers(&self) -> &[(u16, Reply)] {
        &self.answers
    }

    pub fn wasted(&self) -> u8 {
        self.wasted
    }

    /// How many guesses have had an answer, whether or not it still stands.
    pub fn guesses_made(&self) -> usize {
        self.answers.len() + usize::from(self.wasted)
    }

    /// The most guesses still needed, counting the current one. `None` in a contradiction.
    pub fn guesses_to_go(&self) -> Option<u8> {
        let (low, high) = self.remaining()?;
        Some(halvings(high - low + 1))
    }

    /// The computer's current guess. It strays from the middle for variety, but never so far that
    /// the search could need an extra guess.
    pub fn guess(&self) -> Option<u16> {
        let (low, high) = self.remaining().filter(|_| self.found().is_none())?;
        let count = high - low + 1;
        let widest_safe_side = (1 << (halvings(count) - 1)) - 1;
        let widest_side = (count / 2 + count / 8).min(widest_safe_side);
        let (first, last) = (high - widest_side, low + widest_side);
        let mut rng = Rng::new(self.seed.wrapping_add(count.into()));
        Some(first + rng.below(usize::from(last - first) + 1) as u16)
    }

    pub fn answer(&mut self, reply: Reply) {
        if let Some(guess) = self.guess() {
            self.answers.push((guess, reply));
        }
    }

    /// The lowest and highest numbers that fit every answer, if any does.
    pub fn remaining(&self) -> Option<(u16, u16)> {
        let (mut low, mut high) = (0, MAX);
        for &(guess, reply) in &self.answers {
            match reply {
                Reply::Higher => low = guess + 1,
                Reply::Lower => high = guess.checked_sub(1)?,
                Reply::Correct => (low, high) = (guess, guess),
            }
        }
        (low <= high).then_some((low, high))
    }

    /// The indexes of the "higher" and "lower" that leave no number between them, earlier first.
    /// There is only one index if the answer points out of the range, as in "lower than 0".
    pub fn contradiction(&self) -> Option<Vec<usize>> {
        if self.remaining().is_some() {
            return None;
        }
        let (&(_, latest), earlier) = self.answers.split_last()?;
        Some(
            match earlier.iter().rposition(|&(_, reply)| reply != latest) {
                Some(opposite) => vec![opposite, earlier.len()],
                None => vec![earlier.len()],
            },
        )
    }

    /// Removes one answer and keeps the rest, unless the game is over. If the computer then asks
    /// the same question again, that counts as one guess, not two.
    pub fn take_back(&mut self, index: usize) {
        if self.found().is_none() && index < self.answers.len() {
            let (guess, _) = self.answers.remove(index);
            let is_asked_again = index == self.answers.len() && self.guess() == Some(guess);
            self.wasted = self.wasted.saturating_add(u8::from(!is_asked_again));
        }
    }

    pub fn found(&self) -> Option<u16> {
        let &(guess, reply) = self.answers.last()?;
        (reply == Reply::Correct).then_some(guess)
    }
}
