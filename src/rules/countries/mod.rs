//! The 197 countries. Their facts are in `data/countries.tsv`, and their names in
//! `locales/*/countries.tsv`. A [`Country`] is one row of each table, and a [`Lexicon`] holds one
//! language's tables.

#[cfg(test)]
mod audit;
mod code;
mod continent;
mod country;
mod hint;
mod lexicon;
mod names;
mod table;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use continent::Continent;
pub use country::Country;
pub use hint::Hint;
pub use lexicon::Lexicon;
pub use names::{SAINTS, fold, spells};
pub use table::{Table, Wording, items};
