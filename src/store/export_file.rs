//! The file that an export writes: readable, versioned, and checked whole when it comes back.

use serde_json::Value;

use super::kind::Named;
use super::record_json::RecordJson;
use super::{Record, Replay, Replayed, one_line};
use crate::rules::mode::Mode;

const FORMAT: &str = "parlour-progress";
const VERSION: i64 = 3;

/// The one entry that has a field of its own in the file, with that field's name.
const OWN_FIELD: (&str, &str) = ("mind-reader", "mindReader");

/// In bytes.
pub const LARGEST_FILE: usize = 50_000_000;

/// Why a file was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportError {
    TooLarge,
    Empty,
    NotOurs,
    CutOff,
    Newer,
    DamagedAtLine(usize),
    /// Counted from 1.
    DamagedRound(usize),
    Damaged,
    NoRoom,
}

pub struct Contents {
    pub rounds: Vec<Record>,
    /// The text of each save, by the name of its slot. A parked one's has `:` and its id after it.
    pub open: Named,
    pub settings: Named,
    /// The keys of every entry and log, with their values as they are stored.
    pub entries: Named,
}

impl Contents {
    /// Writes a line for each round.
    pub fn write(mut self) -> String {
        let (own_key, own_name) = OWN_FIELD;
        let own = self
            .entries
            .extract_if(.., |(key, _)| key == own_key)
            .next();
        let own = one_line::json(&own.unwrap_or_default().1);
        let field = |name: &String, json: &str| format!("{}: {json}", one_line::json(name));
        let texts = |all: &Named| {
            lines(
                all.iter()
                    .map(|(name, text)| field(name, &one_line::json(text))),
            )
        };
        let (settings, entries) = (texts(&self.settings), texts(&self.entries));
        let open = lines(self.open.iter().map(|(name, json)| field(name, json)));
        let rounds = lines(
            self.rounds
                .iter()
                .map(|record| one_line::json(&RecordJson::from(record))),
        );
        format!(
            r#"{{
  "format": "{FORMAT}",
  "version": {VERSION},
  "{own_name}": {own},
  "settings": {{{settings}
  }},
  "entries": {{{entries}
  }},
  "open": {{{open}
  }},
  "rounds": [{rounds}
  ]
}}
"#
        )
    }

    pub fn read(text: &str, replay: Replay) -> Result<Self, ImportError> {
        if text.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        let mut json = parse(text.trim_start_matches('\u{feff}'))?;
        make_whole(&mut json);
        if json["format"] != FORMAT {
            return Err(ImportError::NotOurs);
        }
        // The version comes first, because a newer file may differ in everything else.
        let version = json["version"]
            .as_i64()
            .filter(|&version| version > 0)
            .ok_or(ImportError::Damaged)?;
        if version > VERSION {
            return Err(ImportError::Newer);
        }
        let rounds = json["rounds"].as_array().ok_or(ImportError::Damaged)?;
        let saves = json["open"]
            .as_object()
            .into_iter()
            .flat_map(|saves| saves.values());
        let mut modes = rounds
            .iter()
            .chain(saves)
            .filter_map(|round| round["mode"].as_str());
        // From version 2 on, a new mode needs no new version.
        if version >= 2 && modes.any(|name| Mode::from_name(name).is_none()) {
            return Err(ImportError::Newer);
        }

        let round =
            |(place, round)| RecordJson::read(round).ok_or(ImportError::DamagedRound(place));
        let text = |value: &Value| value.as_str().map(String::from);
        // Written afresh, so that two copies that are alike have the same text.
        let save = |save: &Value| Some(Replayed::by(replay, &one_line::json(save))?.text);
        let mut entries = each_of(&json["entries"], text)?;
        entries.push((
            OWN_FIELD.0.into(),
            text(&json[OWN_FIELD.1]).ok_or(ImportError::Damaged)?,
        ));
        Ok(Self {
            rounds: (1..).zip(rounds).map(round).collect::<Result<_, _>>()?,
            open: each_of(&json["open"], save)?,
            settings: each_of(&json["settings"], text)?,
            entries,
        })
    }
}

/// Reads each field of an object. An object that is left out is an empty one.
fn each_of(object: &Value, read: impl Fn(&Value) -> Option<String>) -> Result<Named, ImportError> {
    let field = |(name, value): (&String, _)| Some((name.clone(), read(value)?));
    let named = match object {
        Value::Null => Some(Vec::new()),
        _ => object
            .as_object()
            .and_then(|fields| fields.iter().map(field).collect()),
    };
    named.ok_or(ImportError::Damaged)
}

fn lines(items: impl Iterator<Item = String>) -> String {
    let lines: Vec<String> = items.map(|item| format!("\n    {item}")).collect();
    lines.join(",")
}

fn parse(text: &str) -> Result<Value, ImportError> {
    let start = text.trim_ascii_start();
    let names_our_format = start.contains(FORMAT);
    // Our name comes first in a file, so only a very short one can have been cut off before it.
    if !names_our_format && start.len() > 200 {
        return Err(ImportError::NotOurs);
    }
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        _ if start.is_empty() => ImportError::Empty,
        true if start.starts_with('{') => ImportError::CutOff,
        false if names_our_format => ImportError::DamagedAtLine(error.line()),
        _ => ImportError::NotOurs,
    })
}

/// An editor may write 359 back as `359.0`, which serde would not put into an integer.
fn make_whole(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            if let Some(whole) = json.as_f64().filter(|number| number.fract() == 0.0) {
                *json = Value::from(whole as i64);
            }
        }
    }
}
