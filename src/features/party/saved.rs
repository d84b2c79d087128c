//! Two players' match, and their names. None of it is in the history.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::party::{PartyRound, Play, Series, Side, Throws};
use crate::rules::rps::Throw;
use crate::store::exchanges::{read_exchanges, write_exchanges};
use crate::store::{Store, Stored};

const SERIES: &str = "two:match";
const NAMES: &str = "two:company";

/// What stays from one match to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerNames {
    /// As typed, and empty for a side that has none.
    pub players: [String; 2],
    pub teams: [String; 2],
    /// The alphabet of their secret words.
    pub alphabet: Option<Alphabet>,
}

#[derive(Default, Serialize, Deserialize)]
struct PlayerNamesJson {
    changed: u64,
    players: [String; 2],
    teams: [String; 2],
    alphabet: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SeriesJson {
    changed: u64,
    score: [u32; 2],
    setter: u8,
    rounds: Vec<RoundJson>,
}

#[derive(Serialize, Deserialize)]
struct RoundJson {
    game: String,
    setter: u8,
    passing: bool,
    round: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
struct ThrowsJson {
    played: String,
    hidden: Option<(u8, char)>,
}

impl Store {
    pub fn player_names(&self) -> PlayerNames {
        let json: PlayerNamesJson = self.read_entry(NAMES).unwrap_or_default();
        PlayerNames {
            players: json.players,
            teams: json.teams,
            alphabet: json.alphabet.and_then(|language| Alphabet::of(&language)),
        }
    }

    pub fn keep_player_names(&mut self, player_names: &PlayerNames, now: u64) {
        let json = PlayerNamesJson {
            changed: self.next_change(NAMES, now),
            players: player_names.players.clone(),
            teams: player_names.teams.clone(),
            alphabet: player_names
                .alphabet
                .map(|alphabet| alphabet.language().into()),
        };
        self.write_entry(NAMES, &json);
    }

    /// The two players' match. A round that can't be read is left out.
    pub fn series(&self) -> Series {
        let read = |json: SeriesJson| Series {
            score: json.score,
            setter: Side::numbered(json.setter).unwrap_or_default(),
            bouts: json.rounds.iter().filter_map(read_bout).collect(),
        };
        self.read_entry(SERIES).map(read).unwrap_or_default()
    }

    /// Writes nothing if the match is unchanged, or another tab has just erased everything.
    pub fn keep_series(&mut self, series: &Series, now: u64) {
        if self.notice_erasure() || self.series() == *series {
            return;
        }
        let is_whole = |json: SeriesJson| json.rounds.iter().all(|bout| read_bout(bout).is_some());
        if !self.read_entry(SERIES).is_some_and(is_whole) {
            self.disk.set_aside(SERIES);
        }
        let json = SeriesJson {
            changed: self.next_change(SERIES, now),
            score: series.score,
            setter: series.setter.number(),
            rounds: series.bouts.iter().filter_map(write_bout).collect(),
        };
        self.write_entry(SERIES, &json);
    }
}

fn write_bout(bout: &PartyRound) -> Option<RoundJson> {
    let round = match &bout.play {
        Play::Hangman(round) => to_raw_value(&round.to_json()),
        Play::HighLow(round) => to_raw_value(&round.to_json()),
        Play::Throws(throws) => to_raw_value(&ThrowsJson {
            played: write_exchanges(throws.exchanges()),
            hidden: throws
                .hidden()
                .map(|(side, throw)| (side.number(), throw.letter())),
        }),
    };
    Some(RoundJson {
        game: bout.play.game().key().into(),
        setter: bout.setter.number(),
        passing: bout.is_passing,
        round: round.ok()?,
    })
}

/// Reads a round. It has no mode of its own, so it is parsed as a challenge.
fn read_bout(json: &RoundJson) -> Option<PartyRound> {
    let game = json.game.parse().ok()?;
    let (mode, round) = (Mode::Challenge(game), json.round.get());
    Some(PartyRound {
        setter: Side::numbered(json.setter)?,
        is_passing: json.passing,
        play: match game {
            Game::Hangman => Play::Hangman(Stored::from_json(mode, round)?),
            Game::HighLow => Play::HighLow(Stored::from_json(mode, round)?),
            _ => Play::Throws(read_throws(&serde_json::from_str(round).ok()?)?),
        },
    })
}

fn read_throws(json: &ThrowsJson) -> Option<Throws> {
    let mut throws = Throws::default();
    let mut throw = |side, throw| throws.throw(side, throw).then_some(());
    for exchange in read_exchanges(&json.played)? {
        throw(Side::One, exchange.player)?;
        throw(Side::Two, exchange.computer)?;
    }
    if let Some((side, letter)) = json.hidden {
        throw(Side::numbered(side)?, Throw::from_letter(letter)?)?;
    }
    Some(throws)
}
