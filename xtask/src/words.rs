//! Puts messages into the files around the app. `{{say menu-welcome}}` stands for one, and
//! `{{say game-name game=hangman}}` for one of its variants.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use catalogue::Language;

pub struct Words<'a> {
    language: &'a Language,
    said: BTreeSet<String>,
}

impl<'a> Words<'a> {
    pub fn new(language: &'a Language) -> Self {
        Self {
            language,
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

    /// The compiler finds the app's unused messages, and this finds the page's.
    pub fn check_all_said(&self) -> Result<()> {
        for id in self.language.page_messages() {
            ensure!(self.said.contains(id), "nothing says the message {id}");
        }
        Ok(())
    }

    fn fill(&mut self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut pieces = template.split("{{say ");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (blank, rest) = piece.split_once("}}").context("a {{say is never closed")?;
            let (id, condition) = blank.split_once(' ').unwrap_or((blank, ""));
            filled += &escape(self.language.text(id, condition)?);
            filled += rest;
            self.said.insert(id.into());
        }
        Ok(filled)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use catalogue::Catalogue;

    use super::*;

    fn english() -> Language {
        Catalogue::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../locales"))
            .unwrap()
            .english
    }

    #[test]
    fn a_blank_takes_its_message_or_variant() {
        let english = english();
        let mut words = Words::new(&english);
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
    fn a_message_that_is_missing_or_never_said_is_named() {
        let english = english();
        let mut words = Words::new(&english);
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
