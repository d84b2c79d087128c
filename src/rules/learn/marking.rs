//! What the marker makes of an answer.

use strum::IntoStaticStr;

use crate::rules::countries::Country;

/// From best to worst. All but the first are misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Right,
    Accent,
    /// A letter or two are wrong.
    Typo,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub verdict: Verdict,
    pub heard: Heard,
}

/// What the player was taken to mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    /// The answer that was asked for, or nothing that we know.
    Plainly,
    /// A right answer with a slip that is forgiven. Holds its spelling.
    Respelt(String),
    /// Another answer that counts too: a second seat of government, or a word with the same clue.
    Also(String),
    /// Another country. That is right only for a flag that looks the same.
    Country(Country),
}

impl Marking {
    pub(super) fn right(heard: Heard) -> Self {
        let verdict = Verdict::Right;
        Self { verdict, heard }
    }

    pub(super) fn wrong(heard: Heard) -> Self {
        let verdict = Verdict::Wrong;
        Self { verdict, heard }
    }
}

/// Why an answer wasn't marked. It costs nothing, and the question stays open.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Empty,
    /// It has no letter of the deck's alphabet, as when the keyboard is set to another script.
    NoLetters,
    NoSuchCountry,
    TwoCountries,
    /// The nearest names of any country or capital, so they don't tell which is right.
    DidYouMean(Vec<String>),
    /// A missed word has to be typed correctly once, and this wasn't it.
    NotCopied,
    /// A tap on no country.
    Astray {
        is_on_land: bool,
    },
}
