mod english;
mod languages;

use std::collections::BTreeMap;
use std::fs;

use super::Lexicon;
use crate::rules::language::Language;

/// The text of a language's tables, as the build reads them.
fn tables(tag: &str) -> BTreeMap<&'static str, String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
    ["countries.tsv", "learning.tsv", "starters.tsv"]
        .map(|name| {
            (
                name,
                fs::read_to_string(format!("{folder}/{tag}/{name}")).unwrap(),
            )
        })
        .into()
}

impl Lexicon {
    pub fn of(tag: &str) -> Self {
        match tag {
            "en" => Self::ENGLISH,
            _ => {
                let tables = tables(tag);
                Self::new(&tag[..2], move |name| tables.get(name).cloned())
            }
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Language::ALL.iter().map(|language| Self::of(language.tag))
    }
}
