//! What is hidden in a round of Hangman, and how many misses it allows.

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Code, Country, Lexicon};

/// How many misses lose a round: 3 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances(u8);

impl Chances {
    pub const USUAL: Self = Self(5);
    pub const GENEROUS: Self = Self(10);
    pub const ALL: [Self; 8] = [
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self(10),
    ];

    pub fn new(count: u8) -> Option<Self> {
        Self::ALL.contains(&Self(count)).then_some(Self(count))
    }

    pub fn count(self) -> u8 {
        self.0
    }
}

/// A puzzle holds its answer as text, so editing the country table can't change a saved round.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub answer: String,
    /// Shown from the start. Empty for countries, which have hints.
    pub clue: String,
    /// The country that was dealt. `None` for a player's own word, even one that names a country.
    pub code: Option<Code>,
    /// The country that an own word stands for. Its other names win too, and its card is shown.
    pub about: Option<Code>,
    pub alphabet: Alphabet,
    pub chances: Chances,
}

impl Puzzle {
    /// A puzzle on the country's English name.
    pub fn of(country: Country, chances: Chances) -> Self {
        Self {
            answer: country.name().into(),
            clue: String::new(),
            code: Some(country.code()),
            about: None,
            alphabet: Alphabet::ENGLISH,
            chances,
        }
    }

    /// The same country in another language. Somebody's own word stays as it is.
    pub fn spelt_in(self, lexicon: &Lexicon) -> Self {
        match self.country() {
            Some(country) => Self {
                answer: lexicon.name(country).into(),
                alphabet: lexicon.alphabet(),
                ..self
            },
            None => self,
        }
    }

    pub fn country(&self) -> Option<Country> {
        Country::from_code(self.code?)
    }

    /// The country that the answer names, whether it was dealt or is a player's own word.
    pub fn subject(&self) -> Option<Country> {
        Country::from_code(self.code.or(self.about)?)
    }

    /// The key of each letter of the answer.
    pub fn spelling(&self) -> impl Iterator<Item = char> {
        self.alphabet.spelling(&self.answer)
    }

    /// Whether this key reveals anything.
    pub fn has(&self, letter: char) -> bool {
        self.spelling().any(|key| key == letter)
    }
}
