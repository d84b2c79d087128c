//! A language other than English, as the build writes it from its folder of `locales/`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::rules::countries::{Country, Wording};

#[derive(Deserialize, PartialEq, Eq)]
pub struct Translation {
    pub tag: String,
    /// Each message's variants: a condition, and the text to say if it holds.
    pub messages: BTreeMap<String, Vec<(String, String)>>,
    /// The cells of its `countries.tsv`, by code.
    countries: BTreeMap<String, Vec<String>>,
}

impl Translation {
    pub fn country(&self, country: Country, wording: Wording) -> Option<&str> {
        let row = self.countries.get(country.code().as_str())?;
        Some(row.get(wording as usize).map_or("", String::as_str))
    }
}
