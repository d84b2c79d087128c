//! A round that was dealt, with what the page around it needs to remember.

use super::json::Json;
use super::record::{day_to_json, id_from_json, id_to_json};
use super::{Mode, Record, round_json};
use crate::rules::daily::Day;
use crate::rules::round::Round;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub id: u64,
    pub mode: Mode,
    /// Counts its changes, which tells the later of two copies.
    pub step: u32,
    /// For one of the daily three.
    pub day: Option<Day>,
    /// In a set of words, how the earlier ones went: the misses of a win, or `None` for a loss.
    pub earlier: Vec<Option<u8>>,
    pub round: Round,
}

impl Save {
    pub fn new(id: u64, mode: Mode, round: Round) -> Self {
        Self {
            id,
            mode,
            step: 0,
            day: None,
            earlier: Vec::new(),
            round,
        }
    }

    /// The same save, a move later.
    pub fn advanced(&self, round: Round) -> Self {
        let step = self.step.saturating_add(1);
        Self {
            step,
            round,
            ..self.clone()
        }
    }

    /// As it is stored. Saves are compared in this form too.
    pub(super) fn to_text(&self) -> String {
        self.to_json().to_string()
    }

    /// Whether nothing has been played in `round` since this save.
    pub fn holds(&self, round: &Round) -> bool {
        round_json::write(round).to_string() == round_json::write(&self.round).to_string()
    }

    /// Its summary, once it is finished.
    pub(super) fn record(&self, at: u64) -> Option<Record> {
        Some(Record {
            at,
            id: self.id,
            mode: self.mode,
            outcome: self.round.outcome()?,
            helped: self.round.helped(),
            figures: self.round.figures(),
            country: match &self.round {
                Round::Hangman(round) => round.puzzle().code,
                _ => None,
            },
            day: self.day,
        })
    }

    pub(super) fn to_json(&self) -> Json {
        let misses =
            |misses: &Option<u8>| misses.map_or(Json::Null, |count| Json::Int(count.into()));
        Json::object()
            .with("id", id_to_json(self.id))
            .with("mode", Json::text(self.mode.name()))
            .with("step", Json::Int(self.step.into()))
            .with("day", day_to_json(self.day))
            .with(
                "earlier",
                Json::List(self.earlier.iter().map(misses).collect()),
            )
            .with("round", round_json::write(&self.round))
    }

    /// Checks the whole save by replaying it.
    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let mode = Mode::from_name(json.get("mode").as_text()?)?;
        Some(Self {
            id: id_from_json(json.get("id"))?,
            mode,
            step: json.get("step").as_int()?,
            day: json.get("day").as_int().map(Day),
            earlier: json
                .get("earlier")
                .as_list()?
                .iter()
                .map(Json::as_int)
                .collect(),
            round: round_json::read(mode, json.get("round"))?,
        })
    }
}
