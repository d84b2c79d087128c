//! A finished round as a readable object, for an export.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::{LATEST, read_timing, write_timing};
use super::{Record, hex};
use crate::rules::countries::Code;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::trail::Trail;

/// Each game fills two of `misses`, `guesses`, `chances`, `wins` and `losses`.
#[derive(Default, Serialize, Deserialize)]
pub struct RecordJson {
    #[serde(with = "hex")]
    id: u64,
    ended: u64,
    mode: String,
    result: String,
    #[serde(default)]
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    losses: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    country: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timing: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    steps: String,
}

impl From<&Record> for RecordJson {
    fn from(record: &Record) -> Self {
        let mut json = Self {
            id: record.id,
            ended: record.at,
            mode: record.mode.name(),
            result: record.outcome.key().into(),
            helped: record.helped,
            country: record.country.map(|code| code.as_str().into()),
            day: record.day.map(|day| day.0),
            timing: write_timing(record.timing),
            steps: record.trail.letters(),
            ..Self::default()
        };
        let [first, second] = json.figures(record.mode.game());
        [*first, *second] = record.figures.map(Some);
        json
    }
}

impl RecordJson {
    pub fn read(value: &Value) -> Option<Record> {
        let mut json = Self::deserialize(value).ok()?;
        let mode = Mode::from_name(&json.mode)?;
        let [first, second] = json.figures(mode.game()).map(|figure| *figure);
        // Storage holds a timing and steps only for daily rounds.
        if json.day.is_none() {
            (json.timing, json.steps) = Default::default();
        }
        Some(Record {
            at: Some(json.ended).filter(|&at| at < LATEST)?,
            id: json.id,
            mode,
            outcome: json.result.parse().ok()?,
            helped: json.helped,
            figures: [first?, second?],
            country: match json.country {
                Some(code) => Some(Code::parse(&code)?),
                None => None,
            },
            day: json.day.map(Day),
            timing: read_timing(json.timing.as_deref())?,
            trail: Trail::from_letters(json.steps.as_bytes())?,
        })
    }

    fn figures(&mut self, game: Game) -> [&mut Option<u8>; 2] {
        match game {
            Game::Hangman => [&mut self.misses, &mut self.chances],
            Game::HighLow => [&mut self.guesses, &mut self.chances],
            Game::Rps => [&mut self.wins, &mut self.losses],
        }
    }
}
