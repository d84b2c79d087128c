//! Writes the typed calls. Each holds its own English, so that a message is downloaded with the
//! part of the app that says it, and one that nothing says is dead code.

use heck::ToUpperCamelCase;

use crate::language::{Language, NAME};
use crate::message::{Kind, Message, Parameter};

/// Where the calls find their English.
#[derive(Clone, Copy)]
pub enum English {
    InTheApp,
    /// For development, where compiling the app again would keep the writer waiting.
    InThePage,
}

pub fn methods(english: &Language, place: English) -> String {
    let ours = english
        .messages
        .iter()
        .filter(|(id, message)| message.is_for_the_app() && *id != NAME);
    let methods: String = ours
        .map(|(id, message)| method(id, message, place))
        .collect();
    let reader = match place {
        English::InTheApp => "",
        English::InThePage => include_str!("../templates/english_in_the_page.rs"),
    };
    format!("impl Words {{\n{methods}}}\n{reader}")
}

fn method(id: &str, message: &Message, place: English) -> String {
    let name = snake_case(id);
    let (documentation, text, variants) = match place {
        English::InTheApp => {
            let last = message.variants.last().map_or("", |variant| &variant.text);
            let each = message.variants.iter();
            let each =
                each.map(|variant| format!("({:?}, {:?})", variant.condition(), variant.text));
            (
                format!("    /// `{last:?}`\n"),
                format!("{last:?}"),
                format!("&[{}]", commas(each)),
            )
        }
        English::InThePage => {
            let variants = format!("english_in_the_page({id:?})");
            (String::new(), format!("{variants}[0].1"), variants)
        }
    };
    if message.parameters.is_empty() {
        return format!(
            "{documentation}    pub fn {name}(&self) -> AttrValue {{\n        self.plain({id:?}, {text})\n    }}\n"
        );
    }

    let parameters = message.parameters.iter();
    let signature = commas(parameters.clone().map(declaration));
    let arguments = commas(
        parameters
            .clone()
            .map(|parameter| argument(parameter, message)),
    );
    let (output, call) = match parameters
        .clone()
        .any(|parameter| parameter.kind == Kind::Markup)
    {
        true => ("Html", "markup"),
        false => ("AttrValue", "text"),
    };
    format!(
        "{documentation}    pub fn {name}(&self, {signature}) -> {output} {{\n        self.{call}({id:?}, {variants}, &[{arguments}])\n    }}\n"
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
