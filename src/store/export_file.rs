//! The file that an export writes: readable, versioned, and checked whole when it comes back.

use serde_json::Value;

use super::exchanges::{read_exchanges, write_exchanges};
use super::record_json::RecordJson;
use super::{Record, Save, one_line, text_file};
use crate::rules::round::Round;
use crate::rules::rps::Exchange;

const FORMAT: &str = "parlour-progress";
const VERSION: i64 = 1;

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
    /// By the name of their slot.
    pub open: Vec<(String, Save<Round>)>,
    pub memory: Vec<Exchange>,
}

impl Contents {
    /// With a line for each round.
    pub fn write(&self) -> String {
        let memory = write_exchanges(&self.memory);
        let entry = |(slot, save): &(String, Save<Round>)| {
            format!("{}: {}", one_line::json(slot), save.to_text())
        };
        let open = lines(self.open.iter().map(entry));
        let rounds = self.rounds.iter().map(RecordJson::from);
        let rounds = lines(rounds.map(|round| one_line::json(&round)));
        format!(
            r#"{{
  "format": "{FORMAT}",
  "version": {VERSION},
  "mindReader": "{memory}",
  "open": {{{open}
  }},
  "rounds": [{rounds}
  ]
}}
"#
        )
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        // The version comes first, because a newer file may differ in everything else.
        let mut json = parse(&text_file::decode(bytes))?;
        respell_whole_numbers(&mut json);
        if json["format"] != FORMAT {
            return Err(ImportError::NotOurs);
        }
        match json["version"].as_i64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(ImportError::Newer),
            _ => return Err(ImportError::Damaged),
        }
        let rounds = json["rounds"].as_array().ok_or(ImportError::Damaged)?;
        let rounds = (1..)
            .zip(rounds)
            .map(|(place, round)| RecordJson::read(round).ok_or(ImportError::DamagedRound(place)));
        let open = json["open"].as_object().into_iter().flatten();
        let open =
            open.map(|(slot, save)| Some((slot.clone(), Save::from_text(&save.to_string())?)));
        let memory = json["mindReader"].as_str().and_then(read_exchanges);
        Ok(Self {
            rounds: rounds.collect::<Result<_, _>>()?,
            open: open.collect::<Option<_>>().ok_or(ImportError::Damaged)?,
            memory: memory.ok_or(ImportError::Damaged)?,
        })
    }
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

/// Some tools write 359 back as `359.0`, or a time as `1.771e12`.
fn respell_whole_numbers(json: &mut Value) {
    const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
    match json {
        Value::Array(items) => items.iter_mut().for_each(respell_whole_numbers),
        Value::Object(fields) => fields.values_mut().for_each(respell_whole_numbers),
        _ => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() <= LARGEST_EXACT;
            if let Some(whole) = json.as_f64().filter(is_whole) {
                *json = Value::from(whole as i64);
            }
        }
    }
}
