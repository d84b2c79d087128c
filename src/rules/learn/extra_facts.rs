//! What only a lesson needs to know of a country. Each language's `learning.tsv` has the words.

use std::sync::LazyLock;

use crate::rules::countries::{Country, Lexicon, Table, Wording, items};

const ENGLISH: &str = include_str!("../../../locales/en/learning.tsv");
static ENGLISH_TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(ENGLISH));

static NATIVE_TABLE: LazyLock<Table> =
    LazyLock::new(|| Table::new(include_str!("../../../data/native-names.tsv")));

impl Country {
    /// What it is called in its own languages, where English differs.
    pub fn native_names(self) -> impl Iterator<Item = &'static str> {
        items(NATIVE_TABLE.cell(self.index(), 1))
    }

    /// Likewise, its capital.
    pub fn native_capitals(self) -> impl Iterator<Item = &'static str> {
        items(NATIVE_TABLE.cell(self.index(), 2))
    }
}

/// The columns of `learning.tsv`, after the code.
#[derive(Clone, Copy)]
enum Column {
    Flag = 1,
    OtherSeats,
    AlsoAccepted,
    Parts,
}

impl Lexicon {
    fn extra_fact(&self, country: Country, column: Column) -> &str {
        let own = self.tables().map(|tables| tables.learning());
        let table = own.unwrap_or_else(|| &ENGLISH_TABLE);
        table.cell(country.index(), column as usize)
    }

    /// Describes the flag for players who can't see it. It never names the country.
    pub fn flag_in_words(&self, country: Country) -> &str {
        self.extra_fact(country, Column::Flag)
    }

    /// The country's seats of government other than its capital.
    pub fn other_seats(&self, country: Country) -> impl Iterator<Item = &str> {
        items(self.extra_fact(country, Column::OtherSeats))
    }

    /// Its parts that are called countries too, such as Scotland.
    pub fn parts(&self, country: Country) -> impl Iterator<Item = &str> {
        items(self.extra_fact(country, Column::Parts))
    }

    /// Every right answer to the question of its capital, in this language.
    pub fn capitals(&self, country: Country) -> impl Iterator<Item = &str> {
        [self.wording(country, Wording::Capital)]
            .into_iter()
            .chain(self.other_seats(country))
            .chain(items(self.extra_fact(country, Column::AlsoAccepted)))
    }
}

/// Two flags that a small picture can't tell apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twins {
    IndonesiaMonaco,
    ChadRomania,
    NetherlandsLuxembourg,
}

impl Twins {
    /// The pair that this country's flag belongs to, and the other country in it.
    pub fn of(country: Country) -> Option<(Self, Country)> {
        let (twins, other) = match country.code().as_str() {
            "ID" => (Self::IndonesiaMonaco, "MC"),
            "MC" => (Self::IndonesiaMonaco, "ID"),
            "TD" => (Self::ChadRomania, "RO"),
            "RO" => (Self::ChadRomania, "TD"),
            "NL" => (Self::NetherlandsLuxembourg, "LU"),
            "LU" => (Self::NetherlandsLuxembourg, "NL"),
            _ => return None,
        };
        Some((
            twins,
            Country::all().find(|country| country.code().as_str() == other)?,
        ))
    }
}
