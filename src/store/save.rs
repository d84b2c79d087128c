//! A save: a round, with its id, its mode and its place in a day or a set.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::{read_timing, write_timing};
use super::{History, Record, Stored, hex, one_line};
use crate::rules::daily::{Day, Timing};
use crate::rules::mode::Mode;
use crate::rules::sets::Progress;

#[derive(Clone, Debug, PartialEq)]
pub struct Save<R> {
    pub id: u64,
    pub mode: Mode,
    /// Goes up with each move, which shows which of two copies is further along.
    pub step: u32,
    /// For one of the daily three.
    pub day: Option<Day>,
    /// Whether the latest move was made early, on time or late.
    pub timing: Timing,
    /// In a set of words, how the earlier words went.
    pub progress: Progress,
    pub round: R,
}

#[derive(Serialize, Deserialize)]
pub struct SaveJson<R> {
    #[serde(with = "hex")]
    pub id: u64,
    mode: String,
    pub step: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timing: Option<String>,
    #[serde(default)]
    earlier: Vec<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retries: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// Marks a finished round, for code that reads the save without replaying it.
    #[serde(skip_serializing_if = "Option::is_none")]
    over: Option<bool>,
    round: R,
}

/// A save with its round left unread.
pub type Outline<'a> = SaveJson<&'a RawValue>;

impl<'a> Outline<'a> {
    /// Reads all but the round, and so needs no game's rules.
    pub(super) fn outline(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Whether it belongs to a set. Each word is a round with its own id, and all share one slot.
    pub(super) fn is_of_a_set(&self) -> bool {
        !self.earlier.is_empty() || self.mode == Mode::OwnWords.name()
    }

    /// A key for comparing two copies: the one that is further along has the greater.
    pub(super) fn reach(&self) -> (Option<u32>, Option<u32>, usize, Option<bool>, u32) {
        (
            self.attempt,
            self.retries,
            self.earlier.len(),
            self.over,
            self.step,
        )
    }

    pub fn progress(&self) -> Option<Progress> {
        Some(Progress {
            restarts: self.attempt.unwrap_or_default(),
            seed: u64::from_str_radix(self.seed.as_deref().unwrap_or("0"), 16).ok()?,
            retries: self.retries.unwrap_or_default(),
            earlier: self.earlier.clone(),
        })
    }

    pub fn timing(&self) -> Option<Timing> {
        read_timing(self.timing.as_deref())
    }

    pub fn is_untouched(&self) -> bool {
        self.reach() == Default::default()
    }

    /// Whether it holds progress that isn't in the history. A set does even between its words.
    pub(super) fn is_open(&self, history: &History) -> bool {
        !self.is_untouched() && (self.is_of_a_set() || history.find(self.id).is_none())
    }
}

impl<R: Stored> Save<R> {
    pub fn new(id: u64, mode: Mode, round: R) -> Self {
        Self {
            id,
            mode,
            step: 0,
            day: None,
            timing: Timing::OnTime,
            progress: Progress::default(),
            round,
        }
    }

    /// The same save, a move later.
    pub fn advanced(&self, round: R) -> Self {
        Self {
            step: self.step.saturating_add(1),
            progress: self.progress.clone(),
            round,
            ..*self
        }
    }

    /// Whether a move was made in it, or in an earlier word of its attempt.
    pub fn is_begun(&self) -> bool {
        self.step > 0 || !self.progress.earlier.is_empty()
    }

    /// Whether some copy of this round has ended, here or elsewhere.
    pub fn has_ended(&self, history: &History) -> bool {
        self.round.finished() || history.find(self.id).is_some()
    }

    /// Whether the history holds a different result for this round, from another tab or device.
    pub fn is_overruled(&self, history: &History) -> bool {
        let (ours, counted) = (self.record(0), history.find(self.id));
        ours.zip(counted)
            .is_some_and(|(ours, counted)| !ours.agrees_with(counted))
    }

    /// Whether a tab that shows this save should switch to `saved`, which another tab wrote. A tab
    /// that shows an ending doesn't switch to a different round until its player moves on.
    pub fn gives_way_to(&self, saved: &Self, history: &History) -> bool {
        let keeps_its_result = self.round.finished() && saved.id != self.id;
        saved != self && saved.overtakes(self, history) && !keeps_its_result
    }

    /// Whether this stored save should replace `ours`. In a set, the later attempt or word wins. Of
    /// two copies of one round, a finished one wins, then the one with more moves, then this one. A
    /// different round wins if it is under way, or if ours has ended elsewhere.
    pub(super) fn overtakes(&self, ours: &Self, history: &History) -> bool {
        if self.progress.stage() != ours.progress.stage() {
            self.progress.stage() > ours.progress.stage()
        } else if self.id == ours.id {
            self.round.finished() || (!ours.round.finished() && self.step >= ours.step)
        } else {
            self.round.under_way() || (!ours.round.finished() && ours.has_ended(history))
        }
    }

    /// The record for the history, or `None` if the round isn't finished.
    pub fn record(&self, at: u64) -> Option<Record> {
        Some(Record {
            at,
            id: self.id,
            mode: self.mode,
            outcome: self.round.outcome()?,
            helped: self.round.helped(),
            figures: self.round.figures(),
            country: self.round.country(),
            day: self.day,
            timing: self.timing,
            trail: self.day.map(|_| self.round.trail()).unwrap_or_default(),
        })
    }

    pub fn to_text(&self) -> String {
        let Progress {
            restarts,
            seed,
            retries,
            ref earlier,
        } = self.progress;
        one_line::json(&SaveJson {
            id: self.id,
            mode: self.mode.name(),
            step: self.step,
            day: self.day.map(|day| day.0),
            timing: write_timing(self.timing),
            earlier: earlier.clone(),
            attempt: (restarts > 0).then_some(restarts),
            retries: (retries > 0).then_some(retries),
            seed: (seed > 0).then(|| format!("{seed:x}")),
            over: self.round.finished().then_some(true),
            round: self.round.to_json(),
        })
    }

    /// Checks the whole save by replaying it.
    pub fn from_text(text: &str) -> Option<Self> {
        let json = SaveJson::outline(text)?;
        let mode = Mode::from_name(&json.mode)?;
        Some(Self {
            id: json.id,
            mode,
            step: json.step,
            day: json.day.map(Day),
            timing: json.timing()?,
            progress: json.progress()?,
            round: R::from_json(mode, json.round.get())?,
        })
    }
}

/// Checks any save by replaying it. The store knows no game, so the app supplies this function.
pub type Replay = fn(Mode, &str) -> Option<Replayed>;

/// A save that its game's rules have replayed and accepted.
pub struct Replayed {
    /// The save's text, as this release writes it.
    pub(super) text: String,
    pub(super) mode: Mode,
    pub(super) is_finished: bool,
}

impl Replayed {
    pub fn of<R: Stored>(text: &str) -> Option<Self> {
        let save = Save::<R>::from_text(text)?;
        Some(Self {
            text: save.to_text(),
            mode: save.mode,
            is_finished: save.round.finished(),
        })
    }

    pub(super) fn by(replay: Replay, text: &str) -> Option<Self> {
        replay(Mode::from_name(&SaveJson::outline(text)?.mode)?, text)
    }
}
