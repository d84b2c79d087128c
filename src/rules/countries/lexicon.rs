//! What one language calls the countries, and the alphabet that it spells them in.

use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

use super::Country;
use super::table::{self, ENGLISH_TABLE, Table, Wording};
use crate::rules::alphabet::Alphabet;

/// It is cheap to clone. English is part of the app, and any other language arrives as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lexicon(Option<Rc<Tables>>);

/// Gives the text of a table, such as `countries.tsv`.
type Source = dyn Fn(&str) -> Option<String>;

/// The tables from one folder of `locales/`. The build checks that rows are in the English order.
///
/// Each is read on its first use, since it arrives with the part of the app that names it.
pub struct Tables {
    /// The language's code, such as `pt`.
    language: String,
    source: Box<Source>,
    countries: OnceCell<Table>,
    learning: OnceCell<Table>,
    starters: OnceCell<String>,
}

impl Tables {
    fn countries(&self) -> &Table {
        (self.countries).get_or_init(|| Table::new(&self.text("countries.tsv")))
    }

    pub fn learning(&self) -> &Table {
        (self.learning).get_or_init(|| Table::new(&self.text("learning.tsv")))
    }

    pub fn starters(&self) -> &str {
        self.starters.get_or_init(|| self.text("starters.tsv"))
    }

    fn text(&self, name: &str) -> String {
        (self.source)(name).unwrap_or_default()
    }
}

/// Comparing their text would need every table.
impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Tables {}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.language)
    }
}

impl Lexicon {
    pub const ENGLISH: Self = Self(None);

    pub fn new(language: &str, source: impl Fn(&str) -> Option<String> + 'static) -> Self {
        Self(Some(Rc::new(Tables {
            language: language.into(),
            source: Box::new(source),
            countries: OnceCell::new(),
            learning: OnceCell::new(),
            starters: OnceCell::new(),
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
        let own = self.tables().map(Tables::countries);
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
