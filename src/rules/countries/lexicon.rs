//! What one language calls the countries, and the alphabet that it spells them in.

use std::rc::Rc;

use super::Country;
use super::table::{self, ENGLISH_TABLE, Table, Wording};
use crate::rules::alphabet::Alphabet;

/// It is cheap to clone. English is part of the app, and any other language arrives as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lexicon(Option<Rc<Tables>>);

/// The tables from one folder of `locales/`. The build checks that rows are in the English order.
#[derive(Debug, PartialEq, Eq)]
pub struct Tables {
    /// The language's code, such as `pt`.
    pub language: String,
    countries: Table,
    pub learning: Table,
    pub starters: String,
}

impl Lexicon {
    pub const ENGLISH: Self = Self(None);

    /// Takes the text of `countries.tsv`, `learning.tsv` and `starters.tsv`.
    pub fn new(language: &str, [countries, learning, starters]: [String; 3]) -> Self {
        Self(Some(Rc::new(Tables {
            language: language.into(),
            countries: Table::new(&countries),
            learning: Table::new(&learning),
            starters,
        })))
    }

    /// `None` for English, whose tables are compiled in.
    pub fn tables(&self) -> Option<&Tables> {
        self.0.as_deref()
    }

    pub fn alphabet(&self) -> Alphabet {
        let own = self
            .tables()
            .and_then(|tables| Alphabet::of(&tables.language));
        own.unwrap_or(Alphabet::ENGLISH)
    }

    /// One cell of a country's row, which may be empty.
    pub fn wording(&self, country: Country, wording: Wording) -> &str {
        let own = self.tables().map(|tables| &tables.countries);
        let table = own.unwrap_or_else(|| &ENGLISH_TABLE);
        table.wording(country.index(), wording)
    }

    /// The country's main name, which is the one that Hangman hides.
    pub fn name(&self, country: Country) -> &str {
        self.wording(country, Wording::Name)
    }

    pub(super) fn list(&self, country: Country, wording: Wording) -> impl Iterator<Item = &str> {
        table::items(self.wording(country, wording))
    }

    /// This lexicon and then the English one, since English answers count in every language.
    pub fn and_english(&self) -> impl Iterator<Item = &Self> {
        let english: &'static Self = &Self::ENGLISH;
        [self].into_iter().chain(self.tables().map(|_| english))
    }
}
