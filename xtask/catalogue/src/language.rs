//! One folder of `locales/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::{Entry, Resource};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use crate::flatten::Flattener;
use crate::message::{Message, Parameter};

/// The message that the build says, in the list of languages.
pub const NAME: &str = "language-name";

const TABLES: [&str; 3] = ["countries.tsv", "learning.tsv", "starters.tsv"];

pub struct Language {
    /// Its folder's name, such as `pt-BR`.
    pub tag: String,
    pub(crate) messages: BTreeMap<String, Message>,
    /// The text of each table, by its file's name. The app's `build.rs` checks them.
    pub tables: BTreeMap<&'static str, String>,
}

impl Language {
    /// Takes the `.ftl` files of sub-folders too, such as `games/hangman.ftl`. Their term `-parlour`
    /// is the site's `name`.
    pub(crate) fn read(folder: &Path, name: &str) -> Result<Self> {
        let read = |path: &Path| {
            fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))
        };
        let mut files = vec![("name".into(), format!("-parlour = {name}"))];
        // An editor may keep a hidden copy of a file that is open.
        let is_shown = |entry: &DirEntry| !name_of(entry.path()).starts_with('.');
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_shown) {
            let path = entry?.into_path();
            let within = path.strip_prefix(folder)?.to_string_lossy();
            if let Some(name) = within.strip_suffix(".ftl") {
                files.push((name.to_owned(), read(&path)?));
            }
        }
        let [countries, learning, starters] = TABLES.map(|table| read(&folder.join(table)));
        Self::parse(&name_of(folder), &files, [countries?, learning?, starters?])
    }

    /// `files` holds each one's path within the language's folder, without `.ftl`, and its text.
    pub(crate) fn parse(
        tag: &str,
        files: &[(String, String)],
        tables: [String; 3],
    ) -> Result<Self> {
        let mut resources = Vec::new();
        for (file, text) in files {
            let resource =
                parse_fluent(text).with_context(|| format!("in locales/{tag}/{file}.ftl"))?;
            resources.push((file, resource));
        }
        Ok(Self {
            tag: tag.into(),
            messages: messages(&resources).with_context(|| format!("in locales/{tag}"))?,
            tables: TABLES
                .into_iter()
                .zip(tables.map(|table| table.replace("\r\n", "\n")))
                .collect(),
        })
    }

    /// Its tag without a region, which is what names its alphabet.
    pub fn code(&self) -> &str {
        self.tag.split('-').next().unwrap_or_default()
    }

    /// The text of a message that shows no argument. `condition` picks a variant, as in
    /// `game=hangman`, and is otherwise empty.
    pub fn text(&self, id: &str, condition: &str) -> Result<&str> {
        let message = self
            .messages
            .get(id)
            .with_context(|| format!("locales/{} has no message {id}", self.tag))?;
        ensure!(message.shown().is_empty(), "{id} needs arguments");
        let is_listed = |(name, key): &(String, String)| format!("{name}={key}") == condition;
        let fits = match condition.split_once('=') {
            Some((name, key)) => message.keys_of(name).contains(key),
            None => message.choices.is_empty(),
        };
        ensure!(fits, "{id} has no variant for \"{condition}\"");
        let chosen = message
            .variants
            .iter()
            .find(|variant| variant.conditions.iter().all(is_listed));
        Ok(&chosen.context("every message has a default")?.text)
    }

    /// The messages that are for the page around the app.
    pub fn page_messages(&self) -> impl Iterator<Item = &str> {
        let ours = self
            .messages
            .iter()
            .filter(|(_, message)| !message.is_for_the_app());
        ours.map(|(id, _)| id.as_str())
    }

    pub fn is_fixed(&self, id: &str) -> bool {
        self.messages.get(id).is_some_and(Message::is_fixed)
    }

    /// What the app asks a language for: the ids of its messages, and the names of the tables.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let ours = self
            .messages
            .iter()
            .filter(|(id, message)| message.is_for_the_app() && *id != NAME);
        ours.map(|(id, _)| id.as_str()).chain(TABLES)
    }

    /// Those of [`Self::keys`] that are wanted, as `src/widgets/words/translation.rs` reads them.
    pub fn to_json(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let variants = |message: &Message| -> Vec<_> {
            let each = message.variants.iter();
            each.map(|variant| [variant.condition(), variant.text.clone()])
                .collect()
        };
        let messages: BTreeMap<_, _> = self
            .messages
            .iter()
            .filter(|(id, message)| message.is_for_the_app() && is_wanted(id))
            .map(|(id, message)| (id, variants(message)))
            .collect();
        let tables: BTreeMap<_, _> = self
            .tables
            .iter()
            .filter(|(name, _)| is_wanted(name))
            .collect();
        json!({ "alphabet": self.code(), "messages": messages, "tables": tables }).to_string()
    }
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn parse_fluent(text: &str) -> Result<Resource<&str>> {
    let text = text.trim_start_matches('\u{feff}');
    fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let line = 1 + text
            .bytes()
            .take(errors[0].pos.start)
            .filter(|&byte| byte == b'\n')
            .count();
        anyhow!("line {line}: {}", errors[0])
    })
}

fn messages(resources: &[(&String, Resource<&str>)]) -> Result<BTreeMap<String, Message>> {
    let (mut patterns, mut found) = (BTreeMap::new(), Vec::new());
    for (file, resource) in resources {
        for entry in &resource.body {
            let (name, pattern) = match entry {
                Entry::Term(term) => (format!("-{}", term.id.name), &term.value),
                Entry::Message(message) => {
                    let id = message.id.name;
                    let pattern = message
                        .value
                        .as_ref()
                        .filter(|_| message.attributes.is_empty());
                    let pattern = pattern.with_context(|| {
                        format!("{id} needs a value, and can have no attributes")
                    })?;
                    found.push((*file, message, pattern));
                    (id.to_owned(), pattern)
                }
                _ => continue,
            };
            ensure!(
                patterns.insert(name.clone(), pattern).is_none(),
                "{name} stands twice"
            );
        }
    }

    let mut messages = BTreeMap::new();
    for (file, message, pattern) in found {
        let id = message.id.name;
        let comment = message.comment.iter().flat_map(|comment| &comment.content);
        let mut flattener = Flattener::new(&patterns);
        let message = Message {
            file: file.clone(),
            parameters: comment.flat_map(|line| Parameter::all_in(line)).collect(),
            variants: flattener
                .pattern(pattern, 0)
                .with_context(|| format!("in {id}"))?,
            choices: flattener.choices,
        };
        messages.insert(id.to_owned(), message);
    }
    Ok(messages)
}
