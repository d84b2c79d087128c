//! What only a lesson needs to know of a country. `locales/en/learning.tsv` has the words.

use crate::rules::countries::{Country, Wording, items};

const TABLE: &str = include_str!("../../../locales/en/learning.tsv");

/// The columns after the code.
#[derive(Clone, Copy)]
enum Column {
    Flag = 1,
    OtherSeats,
    AlsoAccepted,
}

fn cell(country: Country, column: Column) -> &'static str {
    let row = TABLE.lines().nth(1 + country.index()).unwrap_or_default();
    row.split('\t').nth(column as usize).unwrap_or_default()
}

/// For those who can't see it. It never names the country.
pub fn flag_in_words(country: Country) -> &'static str {
    cell(country, Column::Flag)
}

/// Where else it is governed from.
pub fn other_seats(country: Country) -> impl Iterator<Item = &'static str> {
    items(cell(country, Column::OtherSeats))
}

/// Every right answer to the question of its capital.
pub fn capitals(country: Country) -> impl Iterator<Item = &'static str> {
    let spellings = items(cell(country, Column::AlsoAccepted));
    [country.in_english(Wording::Capital)]
        .into_iter()
        .chain(other_seats(country))
        .chain(spellings)
}

/// Two flags that a small picture can't tell apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twins {
    IndonesiaMonaco,
    ChadRomania,
    NetherlandsLuxembourg,
}

impl Twins {
    /// With the other of the two.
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
