//! Two players' match, and their names. None of it is in the history.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::games::rps::{read_exchanges, write_exchanges};
use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::party::{PartyRound, Play, Series, Side, Throws};
use crate::rules::rps::Throw;
use crate::store::{Entry, Kept, Merge, Stored, stored_as};

/// What stays from one match to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerNames {
    /// As typed, and empty for a side that has none.
    pub players: [String; 2],
    pub teams: [String; 2],
    /// The alphabet of their secret words.
    pub alphabet: Option<Alphabet>,
}

impl Entry for PlayerNames {
    const KEY: &'static str = "two:company";
    const IS_WORK: bool = false;

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Entry for Series {
    const KEY: &'static str = "two:match";

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// There is room for one match, and somebody may be in the middle of this one.
    fn merge(_: &Kept<Self>, _: &Kept<Self>) -> Merge<Self> {
        Merge::Clash
    }

    /// A round that can't be read doesn't cost the score.
    fn salvage(text: &str) -> Option<Self> {
        serde_json::from_str(text)
            .ok()
            .map(|json| read_series(&json))
    }
}

stored_as!(
    Series as SeriesJson,
    |series| SeriesJson {
        score: series.score,
        setter: series.setter.number(),
        rounds: series.bouts.iter().filter_map(write_bout).collect(),
    },
    |json| Some(read_series(&json)).filter(|series| series.bouts.len() == json.rounds.len())
);

#[derive(Serialize, Deserialize)]
struct SeriesJson {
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

fn read_series(json: &SeriesJson) -> Series {
    Series {
        score: json.score,
        setter: Side::numbered(json.setter).unwrap_or_default(),
        bouts: json.rounds.iter().filter_map(read_bout).collect(),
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
