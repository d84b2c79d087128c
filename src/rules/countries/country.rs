//! One country.

use super::table::{self, Fact, Wording};
use super::{Code, Continent};

/// Countries compare in the alphabetical order of their English names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Country(u8);

impl Country {
    pub const COUNT: usize = 197;

    /// In alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in [`Country::all`]. A renaming can change it, so saves hold a [`Code`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn from_code(code: Code) -> Option<Self> {
        table::row_of(code).map(Self)
    }

    pub(super) fn from_cell(code: &str) -> Option<Self> {
        Self::from_code(Code::parse(code)?)
    }

    pub fn code(self) -> Code {
        Code::parse(self.fact(Fact::Code)).unwrap_or(Code::UNKNOWN)
    }

    /// The English name, which saves hold. Use a [`Lexicon`](super::Lexicon) for the name to show.
    pub fn name(self) -> &'static str {
        table::ENGLISH_TABLE.wording(self.index(), Wording::Name)
    }

    pub fn continent(self) -> Continent {
        Continent::from_cell(self.fact(Fact::Continent))
    }

    /// Rounded to two significant figures.
    pub fn population(self) -> u32 {
        self.fact(Fact::Population).parse().unwrap_or(0)
    }

    /// Whether it is one of the 50 with the most people.
    pub fn is_populous(self) -> bool {
        !self.fact(Fact::Top50).is_empty()
    }

    pub fn has_land_border(self) -> bool {
        !self.fact(Fact::Borders).is_empty()
    }

    /// The countries that it borders, longest border first, or else the three nearest.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let fact = if self.has_land_border() {
            Fact::Borders
        } else {
            Fact::Nearest
        };
        table::items(self.fact(fact)).filter_map(Self::from_cell)
    }

    pub(super) fn fact(self, fact: Fact) -> &'static str {
        table::fact(self.index(), fact)
    }
}
