//! How a match is saved, its length, and the last one with a report.

use serde::{Deserialize, Serialize};

use super::exchanges::{MOST_REMEMBERED, read_exchanges, write_exchanges};
use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::rps::{Length, Match, Progress, Throw};
use crate::store::hex;
use crate::store::{Entry, Save, Setting, Stored, Text};

/// Only ties can make a match this long, and replaying a longer one would stall the page.
const LONGEST_MATCH: usize = 5_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct MatchJson {
    opponent: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_to: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    throws: Option<u8>,
    #[serde(with = "hex")]
    seed: u64,
    memory: String,
    played: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_table: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peeked_at: Option<usize>,
    #[serde(default)]
    gave_up: bool,
}

impl Stored for Match {
    fn to_json(&self) -> impl Serialize {
        let progress = self.progress();
        let (first_to, throws) = match progress.length {
            Length::FirstTo(goal) => (Some(goal), None),
            Length::Throws(count) => (None, Some(count)),
        };
        MatchJson {
            opponent: progress.opponent.key().into(),
            first_to,
            throws,
            seed: progress.seed,
            memory: write_exchanges(&progress.memory),
            played: write_exchanges(&progress.exchanges),
            on_table: progress.on_table.map(Throw::letter),
            peeked_at: progress.peeked_at,
            gave_up: progress.gave_up,
        }
    }

    fn from_json(mode: Mode, json: &str) -> Option<Self> {
        if mode.game() != Game::Rps {
            return None;
        }
        let json: MatchJson = serde_json::from_str(json).ok()?;
        let exchanges = |text, most| read_exchanges(text).filter(|all| all.len() <= most);
        Some(Self::resume(Progress {
            opponent: json.opponent.parse().ok()?,
            length: match (json.first_to, json.throws) {
                (Some(goal @ 1..), _) => Length::FirstTo(goal),
                (_, Some(count @ 1..)) => Length::Throws(count),
                _ => return None,
            },
            seed: json.seed,
            memory: exchanges(&json.memory, MOST_REMEMBERED)?,
            exchanges: exchanges(&json.played, LONGEST_MATCH)?,
            on_table: json.on_table.and_then(Throw::from_letter),
            peeked_at: json.peeked_at,
            gave_up: json.gave_up,
        }))
    }
}

/// `None` leaves each opponent its usual length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchLength(pub Option<Length>);

impl Setting for MatchLength {
    const NAME: &'static str = "match";
    const DEFAULT: Self = Self(None);
    const VALUES: &'static [Self] = &[
        Self(None),
        Self(Some(Length::SINGLE)),
        Self(Some(Length::FirstTo(3))),
        Self(Some(Length::FirstTo(10))),
        Self(Some(Length::Throws(30))),
        Self(Some(Length::Throws(100))),
    ];

    fn text(self) -> String {
        match self.0 {
            None => "usual".into(),
            Some(Length::FirstTo(goal)) => format!("first-to-{goal}"),
            Some(Length::Throws(count)) => count.to_string(),
        }
    }
}

/// The last match that ended with a report from the Mind Reader.
#[derive(PartialEq)]
pub struct LastReport(pub Save<Match>);

impl Entry for LastReport {
    const KEY: &'static str = "local:report";
}

impl Text for LastReport {
    fn read(text: &str) -> Option<Self> {
        Save::from_text(text).map(Self)
    }

    fn write(&self, _changed: u64) -> String {
        self.0.to_text()
    }
}
