//! The 197 countries and what the game knows of each. The facts live in `data/countries.tsv`;
//! a [`Country`] is a row of it.

mod code;
mod continent;
mod hint;
mod names;
mod table;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use continent::Continent;
pub use hint::Hint;
use table::Column;

/// Countries compare in the alphabetical order of their names.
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
        table::find(code)
    }

    pub fn code(self) -> Code {
        Code::parse(self.cell(Column::Code)).unwrap_or(Code::UNKNOWN)
    }

    pub fn name(self) -> &'static str {
        self.cell(Column::Name)
    }

    /// Those worth showing. [`Country::from_name`] knows more.
    pub fn other_names(self) -> impl Iterator<Item = &'static str> {
        self.list(Column::OtherNames)
    }

    pub fn capital(self) -> &'static str {
        self.cell(Column::Capital)
    }

    /// A sentence without its full stop, where there are several seats or a dispute.
    pub fn capital_note(self) -> Option<&'static str> {
        self.filled(Column::CapitalNote)
    }

    /// Such as "Southern Europe".
    pub fn region(self) -> &'static str {
        self.cell(Column::Region)
    }

    pub fn continent(self) -> Continent {
        Continent::from_cell(self.cell(Column::Continent))
    }

    /// Rounded to two significant figures.
    pub fn population(self) -> u32 {
        self.cell(Column::Population).parse().unwrap_or(0)
    }

    /// Whether it is one of the 50 with the most people.
    pub fn is_populous(self) -> bool {
        self.filled(Column::Top50).is_some()
    }

    pub fn has_land_border(self) -> bool {
        self.filled(Column::Borders).is_some()
    }

    /// Those it borders, longest border first; or if it borders none, the three nearest.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let column = if self.has_land_border() {
            Column::Borders
        } else {
            Column::Nearest
        };
        self.list(column).filter_map(Self::from_cell)
    }

    /// The title of its English article, with spaces and accents unescaped.
    pub fn wikipedia_title(self) -> &'static str {
        self.filled(Column::Wikipedia).unwrap_or(self.name())
    }
}
