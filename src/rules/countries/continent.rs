//! The six continents that have countries.

use strum::IntoStaticStr;

/// North America includes Central America and the Caribbean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Continent {
    Africa,
    Asia,
    Europe,
    NorthAmerica,
    SouthAmerica,
    Oceania,
}

impl Continent {
    pub const ALL: [Self; 6] = [
        Self::Africa,
        Self::Asia,
        Self::Europe,
        Self::NorthAmerica,
        Self::SouthAmerica,
        Self::Oceania,
    ];

    pub(super) fn from_cell(cell: &str) -> Self {
        match cell {
            "Africa" => Self::Africa,
            "Asia" => Self::Asia,
            "Europe" => Self::Europe,
            "North America" => Self::NorthAmerica,
            "South America" => Self::SouthAmerica,
            _ => Self::Oceania,
        }
    }
}
