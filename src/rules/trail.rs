//! How a round went, in a few steps that give nothing away. They never tell which way a guess was
//! wrong, how many letters a word has, or what was thrown.

use super::outcome::Outcome;
use super::{hangman, high_low, rps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Right letters in a row, or a group of [`SPELL`] throws with more wins than losses.
    Hit,
    Miss,
    /// A group of throws with as many wins as losses.
    Even,
    /// A number that was too high or too low.
    Guess,
    Help,
    Found,
    GaveUp,
}

/// Each step with its letter in storage. Its place here, from 1, is its digit in a [`Trail`].
const STEPS: [(Step, u8); 7] = [
    (Step::Hit, b'h'),
    (Step::Miss, b'm'),
    (Step::Even, b'e'),
    (Step::Guess, b'g'),
    (Step::Help, b'?'),
    (Step::Found, b'f'),
    (Step::GaveUp, b'x'),
];

/// How many throws of Rock, Paper, Scissors make one step.
pub const SPELL: usize = 4;

/// Steps packed as octal digits, the first step highest, so that a record stays small and `Copy`.
/// There is room for 21, and a daily round makes at most 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trail(u64);

impl Trail {
    pub fn of_hangman(round: &hangman::Round) -> Self {
        let step = |made: &hangman::Move| match *made {
            hangman::Move::Letter(letter) if round.puzzle().has(letter) => Some(Step::Hit),
            hangman::Move::Letter(_) | hangman::Move::WrongName(_) => Some(Step::Miss),
            hangman::Move::Hint => Some(Step::Help),
            hangman::Move::GiveUp => Some(Step::GaveUp),
            hangman::Move::RightName => None,
        };
        let mut steps: Vec<_> = round.moves().iter().filter_map(step).collect();
        steps.dedup_by(|step, last| (*step, *last) == (Step::Hit, Step::Hit));
        steps.extend((round.outcome() == Some(Outcome::Won)).then_some(Step::Found));
        steps.into_iter().collect()
    }

    pub fn of_high_low(round: &high_low::Round) -> Self {
        let last_chance = round.puzzle().chances();
        let guesses = (1..)
            .zip(round.turns())
            .map(|(count, turn)| match turn.verdict {
                high_low::Verdict::Correct => Step::Found,
                _ if count == last_chance => Step::Miss,
                _ => Step::Guess,
            });
        let help = round.helped().then_some(Step::Help).into_iter();
        help.chain(guesses)
            .chain(round.gave_up().then_some(Step::GaveUp))
            .collect()
    }

    pub fn of_match(contest: &rps::Match) -> Self {
        let spells = contest.exchanges().chunks(SPELL).map(|spell| {
            let count = |outcome| spell.iter().filter(|one| one.outcome() == outcome).count();
            match (count(Outcome::Won), count(Outcome::Lost)) {
                (won, lost) if won > lost => Step::Hit,
                (won, lost) if won < lost => Step::Miss,
                _ => Step::Even,
            }
        });
        spells
            .chain(contest.progress().gave_up.then_some(Step::GaveUp))
            .collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let digits = (0..21).rev().map(move |place| self.0 >> (3 * place) & 7);
        digits.filter_map(|digit| Some(STEPS[(digit as usize).checked_sub(1)?].0))
    }

    pub fn letters(self) -> String {
        let letter = |step| char::from(STEPS[step as usize].1);
        self.steps().map(letter).collect()
    }

    pub fn from_letters(letters: &[u8]) -> Option<Self> {
        let step = |letter: &u8| Some(STEPS.iter().find(|entry| entry.1 == *letter)?.0);
        letters.iter().map(step).collect()
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> Option<Self> {
        Some(Self(bits).steps().collect()).filter(|&trail| trail == Self(bits))
    }
}

impl FromIterator<Step> for Trail {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let digits = steps.into_iter().take(21).map(|step| step as u64 + 1);
        Self(digits.fold(0, |bits, digit| bits << 3 | digit))
    }
}
