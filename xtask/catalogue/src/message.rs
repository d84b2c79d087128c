//! One message, with its references and its choices multiplied out.

use std::collections::BTreeSet;
use std::path::Path;

/// The file whose messages only the page around the app says.
const PAGE: &str = "page";

/// Likewise, for those that are said before any language is known, and so only English has.
const FIXED: &str = "fixed";

#[derive(Debug)]
pub struct Message {
    /// The file that it stands in, without `.ftl`, such as `games/hangman`.
    pub file: String,
    /// As its comment declares them.
    pub parameters: Vec<Parameter>,
    /// The first whose conditions all hold is the one to say. The last has none.
    pub variants: Vec<Variant>,
    pub choices: Vec<Choice>,
}

/// One place where a message chooses between variants.
#[derive(Debug)]
pub struct Choice {
    pub argument: String,
    pub keys: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Variant {
    /// An argument's name, and the key that it must match.
    pub conditions: Vec<(String, String)>,
    /// With `{name}` where an argument goes.
    pub text: String,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Number,
    String,
    Markup,
    Boolean,
    /// The name of a Rust enum, whose variants are the keys.
    Enum(String),
}

impl Message {
    pub fn is_for_the_app(&self) -> bool {
        !self.is_in(PAGE) && !self.is_fixed()
    }

    pub fn is_fixed(&self) -> bool {
        self.is_in(FIXED)
    }

    /// Whether its file has this name, in whichever folder.
    fn is_in(&self, name: &str) -> bool {
        Path::new(&self.file).ends_with(name)
    }

    /// The arguments that some variant shows.
    pub fn shown(&self) -> BTreeSet<&str> {
        let blanks = self
            .variants
            .iter()
            .flat_map(|variant| variant.text.split('{').skip(1));
        blanks
            .filter_map(|blank| Some(blank.split_once('}')?.0))
            .collect()
    }

    /// Every key that it lists for an argument.
    pub fn keys_of(&self, argument: &str) -> BTreeSet<&str> {
        let ours = self
            .choices
            .iter()
            .filter(|choice| choice.argument == argument);
        ours.flat_map(|choice| &choice.keys)
            .map(String::as_str)
            .collect()
    }
}

impl Variant {
    /// As the app reads it: `count=one helped=true`.
    pub fn condition(&self) -> String {
        let each = self
            .conditions
            .iter()
            .map(|(name, key)| format!("{name}={key}"));
        each.collect::<Vec<_>>().join(" ")
    }
}

impl Parameter {
    /// Every `$name (Type)` in a line of a comment.
    pub fn all_in(line: &str) -> impl Iterator<Item = Self> {
        line.split('$').skip(1).filter_map(|declaration| {
            let (name, rest) = declaration.split_once(" (")?;
            let kind = match rest.split_once(')')?.0 {
                "Number" => Kind::Number,
                "String" => Kind::String,
                "Markup" => Kind::Markup,
                "Boolean" => Kind::Boolean,
                other => Kind::Enum(other.into()),
            };
            let name = name.to_owned();
            (!name.contains(' ')).then_some(Self { name, kind })
        })
    }
}
