//! Two players' match, and their names. None of it is in the history.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::exchanges::{read_exchanges, write_exchanges};
use super::{Mode, Store, Stored};
use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::party::{Bout, Duel, Play, Series, Side};
use crate::rules::rps::Throw;

const SERIES: &str = "two:match";
const COMPANY: &str = "two:company";

/// What stays from one match to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    /// As typed, and empty for a side that has none.
    pub players: [String; 2],
    pub teams: [String; 2],
    /// That of their secret words.
    pub alphabet: Option<Alphabet>,
}

#[derive(Default, Serialize, Deserialize)]
struct CompanyJson {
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
    rounds: Vec<BoutJson>,
}

#[derive(Serialize, Deserialize)]
struct BoutJson {
    game: String,
    setter: u8,
    passing: bool,
    round: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
struct DuelJson {
    played: String,
    hidden: Option<(u8, char)>,
}

impl Store {
    pub fn company(&self) -> Company {
        let json: CompanyJson = self.read_entry(COMPANY).unwrap_or_default();
        Company {
            players: json.players,
            teams: json.teams,
            alphabet: json.alphabet.and_then(|language| Alphabet::of(&language)),
        }
    }

    pub fn keep_company(&mut self, company: &Company, now: u64) {
        let json = CompanyJson {
            changed: self.next_change(COMPANY, now),
            players: company.players.clone(),
            teams: company.teams.clone(),
            alphabet: company.alphabet.map(|alphabet| alphabet.language().into()),
        };
        self.write_entry(COMPANY, &json);
    }

    /// An unreadable round is left out.
    pub fn series(&self) -> Series {
        let read = |json: SeriesJson| Series {
            score: json.score,
            setter: Side::numbered(json.setter).unwrap_or_default(),
            bouts: json.rounds.iter().filter_map(read_bout).collect(),
        };
        self.read_entry(SERIES).map(read).unwrap_or_default()
    }

    /// Writes nothing if it is what storage holds, or another tab has just erased that.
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

fn write_bout(bout: &Bout) -> Option<BoutJson> {
    let round = match &bout.play {
        Play::Hangman(round) => to_raw_value(&round.to_json()),
        Play::HighLow(round) => to_raw_value(&round.to_json()),
        Play::Duel(duel) => to_raw_value(&DuelJson {
            played: write_exchanges(duel.exchanges()),
            hidden: duel
                .hidden()
                .map(|(side, throw)| (side.number(), throw.letter())),
        }),
    };
    Some(BoutJson {
        game: bout.play.game().key().into(),
        setter: bout.setter.number(),
        passing: bout.is_passing,
        round: round.ok()?,
    })
}

/// A secret from the other player is read as one from a friend is.
fn read_bout(json: &BoutJson) -> Option<Bout> {
    let game = Game::ALL.into_iter().find(|game| game.key() == json.game)?;
    let (mode, round) = (Mode::Challenge(game), json.round.get());
    Some(Bout {
        setter: Side::numbered(json.setter)?,
        is_passing: json.passing,
        play: match game {
            Game::Hangman => Play::Hangman(Stored::from_json(mode, round)?),
            Game::HighLow => Play::HighLow(Stored::from_json(mode, round)?),
            Game::Rps => Play::Duel(read_duel(&serde_json::from_str(round).ok()?)?),
        },
    })
}

fn read_duel(json: &DuelJson) -> Option<Duel> {
    let mut duel = Duel::default();
    let mut throw = |side, throw| duel.throw(side, throw).then_some(());
    for exchange in read_exchanges(&json.played)? {
        throw(Side::One, exchange.player)?;
        throw(Side::Two, exchange.computer)?;
    }
    if let Some((side, letter)) = json.hidden {
        throw(Side::numbered(side)?, Throw::from_letter(letter)?)?;
    }
    Some(duel)
}
