//! What fails the build. English declares each message's arguments, and every language keeps to
//! them.

use anyhow::{Context, Result, ensure};

use crate::language::Language;
use crate::message::{Kind, Message};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn against_english(language: &Language, english: &Language) -> Result<()> {
    for (id, model) in &english.messages {
        let message = language
            .messages
            .get(id)
            .with_context(|| format!("{id} is missing"))?;
        arguments(message, model).with_context(|| format!("in {id}"))?;
    }
    for id in language.messages.keys() {
        ensure!(
            english.messages.contains_key(id),
            "English has no message {id}"
        );
    }
    for code in english.countries.keys() {
        let name = language.countries.get(code).and_then(|row| row.first());
        ensure!(
            name.is_some_and(|name| !name.is_empty()),
            "countries.tsv has no name for {code}"
        );
    }
    Ok(())
}

/// `model` is the same message in English.
fn arguments(message: &Message, model: &Message) -> Result<()> {
    let kind_of = |name: &str| {
        let parameter = model
            .parameters
            .iter()
            .find(|parameter| parameter.name == name);
        parameter
            .map(|parameter| &parameter.kind)
            .with_context(|| format!("${name} is not declared in the English message's comment"))
    };
    for name in message.shown() {
        let can_be_shown = matches!(kind_of(name)?, Kind::Number | Kind::String | Kind::Markup);
        ensure!(can_be_shown, "${name} can only choose between variants");
    }
    for (name, key) in &message.keys {
        let is_possible = match kind_of(name)? {
            Kind::Number => PLURAL_FORMS.contains(&key.as_str()) || key.parse::<u32>().is_ok(),
            Kind::Boolean => key == "true" || key == "false",
            Kind::Enum(_) => model.keys_of(name).any(|known| known == key),
            Kind::String | Kind::Markup => false,
        };
        ensure!(is_possible, "${name} is never [{key}]");
    }
    for parameter in &model.parameters {
        let name = parameter.name.as_str();
        let is_used = message.shown().contains(name)
            || (!model.shown().contains(name) && message.keys_of(name).next().is_some());
        ensure!(is_used, "${name} is missing");
    }
    Ok(())
}
