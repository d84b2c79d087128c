//! A set of words, and the limits on it.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::hangman::{Chances, Puzzle};

pub const MAX_WORDS: usize = 100;
/// The limits on a word, a clue and a title are in characters.
pub const MAX_WORD: usize = 40;
pub const MAX_CLUE: usize = 80;
pub const MAX_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub word: String,
    /// Empty when there is none.
    pub clue: String,
    /// The country, if the word was added as one.
    pub country: Option<Code>,
}

impl Entry {
    pub fn new(word: &str, clue: &str) -> Self {
        Self {
            word: word.into(),
            clue: clue.into(),
            country: None,
        }
    }
}

/// The picture that counts the misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Drawing {
    Gallows,
    Balloons,
}

/// A way to use a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    Hangman,
    Practise,
    Test,
}

impl Activity {
    pub const ALL: [Self; 3] = [Self::Hangman, Self::Practise, Self::Test];

    /// Its name in routes and in storage.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordSet {
    /// What all the versions of a set share. Without one, its link's id stands in.
    pub family: Option<u64>,
    pub title: String,
    pub alphabet: Alphabet,
    /// What its link opens.
    pub activity: Activity,
    /// Whether a wrong accent is a miss, in practice and tests.
    pub accents_count: bool,
    pub chances: Chances,
    pub drawing: Drawing,
    /// Each player gets the words in an order of their own.
    pub is_shuffled: bool,
    pub entries: Vec<Entry>,
}

impl WordSet {
    /// A set with the default options.
    pub fn new(title: &str, alphabet: Alphabet, entries: Vec<Entry>) -> Self {
        Self {
            family: None,
            title: title.into(),
            alphabet,
            activity: Activity::Hangman,
            accents_count: true,
            chances: Chances::USUAL,
            drawing: Drawing::Gallows,
            is_shuffled: false,
            entries,
        }
    }

    /// Too many words as the fewest sets that hold them, of even sizes: "Verbs 1/3" and so on.
    pub fn divided(&self) -> Vec<Self> {
        let (size, count) = (self.entries.len(), self.entries.len().div_ceil(MAX_WORDS));
        let part = |place: usize| {
            let number = format!(" {}/{count}", place + 1);
            let name = self.title.chars().take(MAX_TITLE - number.len());
            let [from, to] = [place, place + 1].map(|it| (it * size).div_ceil(count));
            Self {
                family: None,
                title: (name.collect::<String>() + &number).trim().into(),
                entries: self.entries[from..to].into(),
                ..*self
            }
        };
        (0..count).map(part).collect()
    }

    /// The puzzle for the word at this index, or `None` past the end.
    pub fn puzzle(&self, place: usize) -> Option<Puzzle> {
        let entry = self.entries.get(place)?;
        Some(Puzzle {
            answer: entry.word.clone(),
            clue: entry.clue.clone(),
            code: None,
            about: entry.country,
            alphabet: self.alphabet,
            chances: self.chances,
        })
    }
}
