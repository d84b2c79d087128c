//! Writes the typed calls. Each holds its own English, so that a message is downloaded with the
//! part of the app that says it, and one that nothing says is dead code.

use heck::ToUpperCamelCase;

use crate::language::{Language, NAME};
use crate::message::{Kind, Message, Parameter};

pub fn methods(english: &Language) -> String {
    let ours = english
        .messages
        .iter()
        .filter(|(id, message)| message.is_for_the_app() && *id != NAME);
    let methods: String = ours.map(|(id, message)| method(id, message)).collect();
    format!("impl Words {{\n{methods}}}\n")
}

fn method(id: &str, message: &Message) -> String {
    let name = snake_case(id);
    let last = message.variants.last().map_or("", |variant| &variant.text);
    let documentation = format!("    /// `{last:?}`\n");
    if message.parameters.is_empty() {
        return format!(
            "{documentation}    pub fn {name}(&self) -> AttrValue {{\n        self.plain({id:?}, {last:?})\n    }}\n"
        );
    }

    let parameters = message.parameters.iter();
    let signature = commas(parameters.clone().map(declaration));
    let arguments = commas(
        parameters
            .clone()
            .map(|parameter| argument(parameter, message)),
    );
    let english = commas(
        message
            .variants
            .iter()
            .map(|variant| format!("({:?}, {:?})", variant.condition(), variant.text)),
    );
    let (output, call) = match parameters
        .clone()
        .any(|parameter| parameter.kind == Kind::Markup)
    {
        true => ("Html", "markup"),
        false => ("AttrValue", "text"),
    };
    format!(
        "{documentation}    pub fn {name}(&self, {signature}) -> {output} {{\n        self.{call}({id:?}, &[{english}], &[{arguments}])\n    }}\n"
    )
}

fn declaration(parameter: &Parameter) -> String {
    let kind = match &parameter.kind {
        Kind::Number => "impl TryInto<u32>",
        Kind::String => "&str",
        Kind::Markup => "&Html",
        Kind::Boolean => "bool",
        Kind::Enum(name) => name,
    };
    format!("{}: {kind}", snake_case(&parameter.name))
}

/// An enum is matched against the keys that English lists, so one that is missing won't compile.
fn argument(parameter: &Parameter, message: &Message) -> String {
    let name = snake_case(&parameter.name);
    let value = match &parameter.kind {
        Kind::Number => format!("Argument::number({name})"),
        Kind::String => format!("Argument::Text({name})"),
        Kind::Markup => format!("Argument::Markup({name})"),
        Kind::Boolean => format!("Argument::Key(if {name} {{ \"true\" }} else {{ \"false\" }})"),
        Kind::Enum(kind) => {
            let arms = message
                .keys_of(&parameter.name)
                .into_iter()
                .map(|key| format!("{kind}::{} => {key:?}", key.to_upper_camel_case()));
            format!("Argument::Key(match {name} {{ {} }})", commas(arms))
        }
    };
    format!("({:?}, {value})", parameter.name)
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn snake_case(name: &str) -> String {
    name.replace('-', "_")
}
