//! What a round counts for.

use crate::rules::countries::Continent;
use crate::rules::game::Game;
use crate::rules::hangman::Pool;
use crate::rules::high_low::Range;
use crate::rules::rps::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Countries(Pool),
    OwnWords,
    Classic(Range),
    Liar,
    Reverse,
    Against(Opponent),
    Daily(Game),
    Challenge(Game),
}

const fn continent(continent: Continent) -> Mode {
    Mode::Countries(Pool::Continent(continent))
}

/// Each mode with its name in saves and exports. Its place here gives its letter in storage, so
/// the order never changes. `docs/storage.md` says how to store a mode that comes later.
const MODES: [(Mode, &str); 23] = [
    (Mode::Countries(Pool::World), "hangman-world"),
    (Mode::Countries(Pool::Populous), "hangman-populous"),
    (continent(Continent::Africa), "hangman-africa"),
    (continent(Continent::Asia), "hangman-asia"),
    (continent(Continent::Europe), "hangman-europe"),
    (continent(Continent::NorthAmerica), "hangman-north-america"),
    (continent(Continent::SouthAmerica), "hangman-south-america"),
    (continent(Continent::Oceania), "hangman-oceania"),
    (Mode::Countries(Pool::Practice), "hangman-practice"),
    (Mode::Daily(Game::Hangman), "hangman-daily"),
    (Mode::Challenge(Game::Hangman), "hangman-challenge"),
    (Mode::OwnWords, "hangman-own-words"),
    (Mode::Classic(Range::Hundred), "high-low-100"),
    (Mode::Classic(Range::Twenty), "high-low-20"),
    (Mode::Classic(Range::Thousand), "high-low-1000"),
    (Mode::Liar, "high-low-liar"),
    (Mode::Reverse, "high-low-reverse"),
    (Mode::Daily(Game::HighLow), "high-low-daily"),
    (Mode::Challenge(Game::HighLow), "high-low-challenge"),
    (Mode::Against(Opponent::Random), "rps-random"),
    (Mode::Against(Opponent::Cheater), "rps-cheater"),
    (Mode::Against(Opponent::MindReader), "rps-mind-reader"),
    (Mode::Daily(Game::Rps), "rps-daily"),
];

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(|entry| entry.0)
    }

    pub fn game(self) -> Game {
        match self {
            Self::Countries(_) | Self::OwnWords => Game::Hangman,
            Self::Classic(_) | Self::Liar | Self::Reverse => Game::HighLow,
            Self::Against(_) => Game::Rps,
            Self::Daily(game) | Self::Challenge(game) => game,
        }
    }

    /// The mode whose statistics this one shares: all pools of countries count together.
    pub fn counted_as(self) -> Self {
        match self {
            Self::Countries(_) => Self::Countries(Pool::World),
            other => other,
        }
    }

    /// There is no winning at Reverse or against the Cheater, and a set may be anybody's play.
    pub fn has_streak(self) -> bool {
        !matches!(
            self,
            Self::Reverse | Self::Against(Opponent::Cheater) | Self::OwnWords
        )
    }

    /// Its slot never gets another round.
    pub fn is_played_once(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    fn place(self) -> usize {
        Self::all()
            .position(|mode| mode == self)
            .unwrap_or_default()
    }

    pub(super) fn name(self) -> &'static str {
        MODES[self.place()].1
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        MODES
            .iter()
            .find(|entry| entry.1 == name)
            .map(|entry| entry.0)
    }

    pub(super) fn letter(self) -> char {
        char::from(b'a' + self.place() as u8)
    }

    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        Some(MODES.get(usize::from(letter.checked_sub(b'a')?))?.0)
    }
}
