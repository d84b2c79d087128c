//! Puts messages into the files around the app. `{{say menu-welcome}}` stands for one, and
//! `{{say game-name game=hangman}}` for one of its variants.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;

pub struct Words<'a> {
    catalogue: &'a Catalogue,
    /// Each message's id, and its condition.
    said: BTreeSet<(String, String)>,
}

impl<'a> Words<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self {
            catalogue,
            said: BTreeSet::new(),
        }
    }

    pub fn in_html(&mut self, template: &str) -> Result<String> {
        self.fill(template, |text| {
            text.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('"', "&quot;")
        })
    }

    /// For blanks inside the strings of a JSON file.
    pub fn in_json(&mut self, template: &str) -> Result<String> {
        self.fill(template, |text| {
            let quoted = serde_json::Value::from(text).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        })
    }

    /// How many characters a message has in English.
    pub fn length_of(&self, id: &str) -> Result<usize> {
        Ok(self.catalogue.english.text(id, "")?.chars().count())
    }

    /// All that was said and is translated, as the JSON that `web/say.js` reads.
    pub fn in_every_language(&self) -> Result<String> {
        let english = &self.catalogue.english;
        let said = || self.said.iter().filter(|(id, _)| !english.is_fixed(id));
        let mut texts = BTreeMap::new();
        for language in self.catalogue.languages() {
            let each = said().map(|(id, condition)| self.catalogue.text(language, id, condition));
            texts.insert(&language.tag, each.collect::<Result<Vec<_>>>()?);
        }
        Ok(serde_json::to_string(&texts)?.replace('<', "\\u003c"))
    }

    /// The app's English, as an element for the end of the page. A build with the `live-words`
    /// feature reads it there.
    pub fn live(&self) -> String {
        let json = self
            .catalogue
            .english
            .to_json(|_| true)
            .replace('<', "\\u003c");
        format!(r#"<script id="live-words" type="application/json">{json}</script>"#)
    }

    /// The compiler finds the app's unused messages, and this finds the page's.
    pub fn check_all_said(&self) -> Result<()> {
        for id in self.catalogue.english.page_messages() {
            ensure!(
                self.said.iter().any(|(said, _)| said == id),
                "nothing says the message {id}"
            );
        }
        Ok(())
    }

    fn fill(&mut self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut pieces = template.split("{{say ");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (blank, rest) = piece.split_once("}}").context("a {{say is never closed")?;
            let (id, condition) = blank.split_once(' ').unwrap_or((blank, ""));
            filled += &escape(self.catalogue.english.text(id, condition)?);
            filled += rest;
            self.said.insert((id.into(), condition.into()));
        }
        Ok(filled)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn catalogue() -> Catalogue {
        Catalogue::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap()
    }

    #[test]
    fn a_blank_takes_its_message_or_variant() {
        let catalogue = catalogue();
        let mut words = Words::new(&catalogue);
        let html = words.in_html("<a>{{say game-name game=high-low}}</a>{{say atlas}}{{art}}");
        assert_eq!(html.unwrap(), "<a>High/Low</a>Atlas{{art}}");
        let json = words.in_json("\"{{say create-example}}\"").unwrap();
        assert_eq!(
            serde_json::from_str::<String>(&json)
                .unwrap()
                .lines()
                .count(),
            3
        );
    }

    #[test]
    fn what_is_said_is_listed_in_every_language_unless_it_is_fixed() {
        let catalogue = catalogue();
        let mut words = Words::new(&catalogue);
        words
            .in_html("{{say no-script}}{{say game-name game=rps}}")
            .unwrap();
        let texts: BTreeMap<String, Vec<String>> =
            serde_json::from_str(&words.in_every_language().unwrap()).unwrap();
        assert_eq!(texts.len(), catalogue.languages().count());
        assert_eq!(
            [&texts["en"][..], &texts["de"]].concat(),
            ["Rock, Paper, Scissors", "Schere, Stein, Papier"]
        );
    }

    #[test]
    fn a_message_that_is_missing_or_never_said_is_named() {
        let catalogue = catalogue();
        let mut words = Words::new(&catalogue);
        assert_eq!(
            words.in_html("{{say nothing}}").unwrap_err().to_string(),
            "locales/en has no message nothing"
        );
        assert_eq!(
            words.check_all_said().unwrap_err().to_string(),
            "nothing says the message crashed"
        );
    }
}
