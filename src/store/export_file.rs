//! The file that an export writes: readable, versioned, and checked whole when it comes back.

use std::collections::HashSet;

use serde_json::{Map, Value};

use super::exchanges::{read_exchanges, write_exchanges};
use super::finished::Lines;
use super::record_json::{self, RecordJson};
use super::save::SaveJson;
use super::{Replay, Replayed, one_line, text_file};
use crate::rules::rps::Exchange;

const FORMAT: &str = "parlour-progress";
const VERSION: i64 = 2;
const FIELDS: [&str; 7] = [
    "format",
    "version",
    "mindReader",
    "settings",
    "entries",
    "open",
    "rounds",
];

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

/// Pairs of a name and its text.
pub type Named = Vec<(String, String)>;

pub struct Contents {
    pub rounds: Lines,
    /// Each save's text, under its slot's name, or under `SLOT:ID` if it is parked.
    pub open: Named,
    pub memory: Vec<Exchange>,
    pub settings: Named,
    /// Every other key, with its value as it is stored.
    pub entries: Named,
    /// Top-level fields that a later release wrote, each as JSON.
    pub unknown: Named,
}

impl Contents {
    /// Writes the file as JSON, with one line for each round.
    pub fn write(&self) -> String {
        let field = |(name, json): &(String, String)| format!("{}: {json}", one_line::json(name));
        let texts = |map: &Named| {
            lines(
                map.iter()
                    .map(|(name, text)| field(&(name.clone(), one_line::json(text)))),
            )
        };
        let memory = write_exchanges(&self.memory);
        let (settings, entries) = (texts(&self.settings), texts(&self.entries));
        let open = lines(self.open.iter().map(field));
        let rounds = lines(self.written_rounds().into_iter());
        let unknown: String = self
            .unknown
            .iter()
            .map(|entry| format!("\n  {},", field(entry)))
            .collect();
        format!(
            r#"{{
  "format": "{FORMAT}",
  "version": {VERSION},{unknown}
  "mindReader": "{memory}",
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

    /// Each round as JSON, with its rider's fields. Rounds in modes that we don't know come last.
    fn written_rounds(&self) -> Vec<String> {
        let Lines { records, riders } = &self.rounds;
        let mut riders = riders.clone();
        riders.sort_unstable();
        let mut written: Vec<_> = records
            .iter()
            .map(|record| {
                let (json, copy) = (RecordJson::from(record), (record.at, record.id));
                let first = riders.get(riders.partition_point(|rider| (rider.at, rider.id) < copy));
                let rider = first.filter(|rider| (rider.at, rider.id) == copy);
                rider
                    .and_then(|rider| json.with(rider))
                    .unwrap_or_else(|| one_line::json(&json))
            })
            .collect();
        let mut ids: HashSet<_> = records.iter().map(|record| record.id).collect();
        for rider in &riders {
            written.extend(record_json::foreign(rider).filter(|_| ids.insert(rider.id)));
        }
        written
    }

    pub fn read(bytes: &[u8], replay: Replay) -> Result<Self, ImportError> {
        if bytes.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        // The version comes first, because a newer file may differ in everything else.
        let mut json = parse(&text_file::decode(bytes))?;
        respell_whole_numbers(&mut json);
        if json["format"] != FORMAT {
            return Err(ImportError::NotOurs);
        }
        // A later release may add modes to version 2. In version 1, an unknown mode is damage.
        let may_be_later = match json["version"].as_i64() {
            Some(1) => false,
            Some(VERSION) => true,
            Some(version) if version > VERSION => return Err(ImportError::Newer),
            _ => return Err(ImportError::Damaged),
        };
        let mut rounds = Lines::default();
        for (place, round) in (1..).zip(json["rounds"].as_array().ok_or(ImportError::Damaged)?) {
            let (record, rider) = record_json::read(round)
                .filter(|(record, _)| record.is_some() || may_be_later)
                .ok_or(ImportError::DamagedRound(place))?;
            rounds.records.extend(record);
            rounds.riders.extend(rider);
        }
        let text = |value: &Value| value.as_str().map(String::from);
        let unknown = json
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(name, _)| !FIELDS.contains(&name.as_str()));
        let memory = json["mindReader"].as_str().and_then(read_exchanges);
        Ok(Self {
            rounds,
            open: each_of(&json["open"], |save| save_text(save, may_be_later, replay))?,
            memory: memory.ok_or(ImportError::Damaged)?,
            settings: each_of(&json["settings"], text)?,
            entries: each_of(&json["entries"], text)?,
            unknown: unknown
                .map(|(name, value)| (name.clone(), one_line::json(value)))
                .collect(),
        })
    }
}

/// Reads each field of a JSON object. A missing object counts as empty.
fn each_of(object: &Value, read: impl Fn(&Value) -> Option<String>) -> Result<Named, ImportError> {
    let none = Map::new();
    let fields = if object.is_null() {
        Some(&none)
    } else {
        object.as_object()
    };
    let fields = fields.ok_or(ImportError::Damaged)?.iter();
    let read = fields.map(|(name, value)| Some((name.clone(), read(value)?)));
    read.collect::<Option<_>>().ok_or(ImportError::Damaged)
}

/// The text to store for an imported save. It is rewritten as this release would write it, so that
/// equal saves have equal text, unless that would lose a later release's fields.
fn save_text(save: &Value, may_be_later: bool, replay: Replay) -> Option<String> {
    let whole = one_line::json(save);
    match Replayed::by(replay, &whole).map(|save| save.text) {
        Some(ours) if !may_be_later => Some(ours),
        Some(ours) if serde_json::from_str::<Value>(&ours).is_ok_and(|ours| ours == *save) => {
            Some(ours)
        }
        Some(_) => Some(whole),
        None => (may_be_later && SaveJson::outline(&whole)?.is_foreign()).then_some(whole),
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
