//! What can be learnt of a country, and what came of asking it.

use strum::IntoStaticStr;

use crate::rules::countries::Country;
use crate::rules::daily::Day;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub country: Country,
    pub kind: Kind,
}

impl Fact {
    pub const COUNT: usize = Country::COUNT * Kind::ALL.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Country::all().flat_map(Self::all_of)
    }

    pub fn all_of(country: Country) -> [Self; 3] {
        Kind::ALL.map(|kind| Self { country, kind })
    }

    /// Its place in [`Fact::all`].
    pub(super) fn index(self) -> usize {
        self.country.index() * Kind::ALL.len() + self.kind as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recall {
    /// Not asked yet: it was on a new country's card.
    Shown,
    Missed,
    /// Found letter by letter, or after a wrong name.
    Spelt,
    /// Named or tapped at the first try.
    Said,
    /// Not asked, since the player knew it already.
    Passed,
}

impl Recall {
    pub fn was_asked(self) -> bool {
        !matches!(self, Self::Shown | Self::Passed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    pub day: Day,
    pub fact: Fact,
    pub recall: Recall,
}
