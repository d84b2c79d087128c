//! One thing that can be learnt, and what came of asking it.

use strum::IntoStaticStr;

use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::rng::digest;
use crate::rules::sets::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Place,
    Flag,
    Capital,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Place, Self::Flag, Self::Capital];

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|kind| kind.key().eq_ignore_ascii_case(key))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Country(Country, Kind),
    /// A word with its clue, by their digest. So it is one fact in every set that has it.
    Word(u64),
}

impl Fact {
    /// Every fact of every country.
    pub fn of_the_world() -> impl Iterator<Item = Self> {
        Country::all().flat_map(Self::all_of)
    }

    pub fn all_of(country: Country) -> [Self; 3] {
        Kind::ALL.map(|kind| Self::Country(country, kind))
    }

    /// Answers are stored under this digest, so how it is computed must never change.
    pub fn word(entry: &Entry) -> Self {
        Self::Word(digest([&*entry.word, &entry.clue].join("\n").as_bytes()))
    }

    pub fn country(self) -> Option<Country> {
        match self {
            Self::Country(country, _) => Some(country),
            Self::Word(_) => None,
        }
    }

    /// A number that no other fact has.
    pub(super) fn id(self) -> u64 {
        match self {
            Self::Country(country, kind) => (country.index() * 3 + kind as usize) as u64,
            Self::Word(digest) => digest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recall {
    /// Not asked yet: it was on a new country's card.
    Shown,
    Missed,
    /// Right, after a hint.
    Helped,
    Right,
    /// Known before it was taught: the player said so, or a test showed it.
    Passed,
    /// The player took "I know it" back.
    Unpassed,
    /// Missed in a test before it was taught. It stays new, but can no longer be passed.
    Failed,
}

impl Recall {
    pub fn was_asked(self) -> bool {
        matches!(self, Self::Missed | Self::Helped | Self::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    pub day: Day,
    pub fact: Fact,
    pub recall: Recall,
}
