//! Every language, checked.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::check;
use crate::language::{Language, NAME};
use crate::rust::{self, English};

/// Where xtask keeps [`Catalogue::outline`] for `build.rs` to watch, from the top of the checkout.
pub const OUTLINE: &str = "target/locales-outline.txt";

const NAME_FILE: &str = "site/name.txt";
const LONGEST_NAME: usize = 30;

pub struct Catalogue {
    pub english: Language,
    pub translations: Vec<Language>,
}

impl Catalogue {
    /// Fails, naming the place, on anything that the app couldn't say.
    pub fn read(checkout: &Path) -> Result<Self> {
        let locales = checkout.join("locales");
        let name = fs::read_to_string(checkout.join(NAME_FILE))
            .with_context(|| format!("can't read {NAME_FILE}"))?;
        let name = site_name(&name)?;
        let mut languages = Vec::new();
        for entry in
            fs::read_dir(&locales).with_context(|| format!("can't list {}", locales.display()))?
        {
            let folder = entry?.path();
            if folder.is_dir() {
                languages.push(Language::read(&folder, name)?);
            }
        }
        Self::new(languages)
    }

    pub(crate) fn new(mut languages: Vec<Language>) -> Result<Self> {
        languages.sort_by(|first, second| first.tag.cmp(&second.tag));
        let place = languages.iter().position(|language| language.tag == "en");
        let english = languages.remove(place.context("locales/en is missing")?);
        for language in [&english].into_iter().chain(&languages) {
            let tag = &language.tag;
            ensure!(is_tag(tag), "locales/{tag} must be named like de or pt-BR");
            check::against_english(language, &english)
                .with_context(|| format!("in locales/{tag}"))?;
        }
        Ok(Self {
            english,
            translations: languages,
        })
    }

    /// English first.
    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        [&self.english].into_iter().chain(&self.translations)
    }

    /// A line for each language that lacks messages. The app and the page say those in English.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |language: &Language| {
            let ids = self.english.messages.keys().map(String::as_str);
            let missing: Vec<_> = ids
                .filter(|id| !self.english.is_fixed(id) && !language.messages.contains_key(*id))
                .collect();
            let (tag, ids) = (&language.tag, missing.join(", "));
            (!missing.is_empty()).then(|| format!("locales/{tag} falls back to English for: {ids}"))
        };
        self.translations.iter().filter_map(warning).collect()
    }

    /// Like [`Language::text`], but in English if the language lacks the message.
    pub fn text<'a>(
        &'a self,
        language: &'a Language,
        id: &str,
        condition: &str,
    ) -> Result<&'a str> {
        match language.messages.contains_key(id) {
            true => language.text(id, condition),
            false => self.english.text(id, condition),
        }
    }

    /// An array with a `Language` for each, in the order of their names.
    pub fn list_to_rust(&self) -> Result<String> {
        let named = self
            .languages()
            .map(|language| Ok((language.text(NAME, "")?, &language.tag)));
        let entries = named.collect::<Result<BTreeSet<_>>>()?.into_iter();
        let entries =
            entries.map(|(name, tag)| format!("Language {{ tag: {tag:?}, name: {name:?} }},"));
        Ok(format!("[{}]", entries.collect::<String>()))
    }

    /// An `impl Words` with a method for each of the app's messages.
    pub fn to_rust(&self, place: English) -> String {
        rust::methods(&self.english, place)
    }

    /// All that the compiler needs of `locales/` while English is in the page. Rewording a message
    /// leaves it as it is.
    pub fn outline(&self) -> Result<String> {
        let tables = self
            .languages()
            .flat_map(|language| language.tables.values());
        let tables: String = tables.cloned().collect();
        Ok(self.to_rust(English::InThePage) + &self.list_to_rust()? + &tables)
    }
}

/// `Intl` throws on a tag that it can't read.
fn is_tag(tag: &str) -> bool {
    let (language, region) = tag.split_once('-').unwrap_or((tag, "ZZ"));
    matches!(language.len(), 2 | 3)
        && language.bytes().all(|letter| letter.is_ascii_lowercase())
        && region.len() == 2
        && region.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// The one line of `site/name.txt`.
pub(crate) fn site_name(text: &str) -> Result<&str> {
    let name = text.trim_start_matches('\u{feff}').trim();
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(['\n', '{', '}']),
        "{NAME_FILE} must hold one line of at most {LONGEST_NAME} characters, with no {{ or }}"
    );
    Ok(name)
}
