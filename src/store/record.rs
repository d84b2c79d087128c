//! A finished round: a short line in storage, a readable object in an export.

use std::fmt::Write;

use super::Mode;
use super::json::Json;
use crate::rules::countries::Code;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;

/// The order of the fields is the order of records: the earlier first, then a fixed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    /// Given when the round was dealt, and shared by all copies of it.
    pub id: u64,
    pub mode: Mode,
    pub outcome: Outcome,
    pub helped: bool,
    /// See [`Round::figures`](crate::rules::round::Round::figures).
    pub figures: [u8; 2],
    pub country: Option<Code>,
    /// For one of the daily three.
    pub day: Option<Day>,
}

/// Later times are refused, which keeps every time exact in JSON and safe to add to.
const LATEST: u64 = 1 << 53;

/// The letter for each of [`Outcome::ALL`], then the same with help.
const ENDINGS: &[u8; 6] = b"wltWLT";

impl Record {
    /// `self < other`, without a call in the usual case.
    #[inline(always)]
    pub(super) fn is_before(&self, other: &Self) -> bool {
        self.at < other.at || (self.at == other.at && self < other)
    }

    /// Appends `id time mode+ending figure figure country day`, with numbers in hexadecimal.
    pub(super) fn write_line(&self, out: &mut String) {
        let Self { id, at, .. } = self;
        let mode = self.mode.letter();
        let ending = char::from(ENDINGS[self.outcome as usize + 3 * usize::from(self.helped)]);
        let [first, second] = self.figures.map(u64::from);
        let country = self.country.as_ref().map_or("", Code::as_str);
        _ = write!(
            out,
            "{id:x} {at:x} {mode}{ending} {first:x} {second:x} {country} "
        );
        if let Some(Day(day)) = self.day {
            _ = write!(out, "{:x}", u64::from(day as u32));
        }
        out.push('\n');
    }

    /// Reads the first line and returns the rest too. A line without its line feed was cut off.
    /// Start-up runs this for every round ever played, so it makes one pass and allocates nothing.
    pub(super) fn read_line(text: &[u8]) -> Option<(Self, &[u8])> {
        let (id, rest) = hexadecimal(text, b' ')?;
        let (at @ ..LATEST, rest) = hexadecimal(rest, b' ')? else {
            return None;
        };
        let &[mode, ending, b' ', ref rest @ ..] = rest else {
            return None;
        };
        let (first @ ..=0xff, rest) = hexadecimal(rest, b' ')? else {
            return None;
        };
        let (second @ ..=0xff, rest) = hexadecimal(rest, b' ')? else {
            return None;
        };
        let (country, rest) = match rest {
            [b' ', rest @ ..] => (None, rest),
            [a, b, b' ', rest @ ..] => (Some(Code::from_letters([*a, *b])?), rest),
            _ => return None,
        };
        let (day, rest) = match (rest, hexadecimal(rest, b'\n')) {
            ([b'\n', rest @ ..], _) => (None, rest),
            (_, Some((day @ ..=0xffff_ffff, rest))) => (Some(Day(day as i32)), rest),
            _ => return None,
        };
        let record = Self {
            at,
            id,
            mode: Mode::from_letter(mode)?,
            outcome: match ending {
                b'w' | b'W' => Outcome::Won,
                b'l' | b'L' => Outcome::Lost,
                b't' | b'T' => Outcome::Tied,
                _ => return None,
            },
            helped: ending < b'a',
            figures: [first as u8, second as u8],
            country,
            day,
        };
        Some((record, rest))
    }

    pub(super) fn to_json(self) -> Json {
        let [first, second] = figure_names(self.mode);
        Json::object()
            .with("id", id_to_json(self.id))
            .with("ended", Json::Int(self.at as i64))
            .with("mode", Json::text(self.mode.name()))
            .with("result", Json::text(self.outcome.key()))
            .with("helped", Json::Bool(self.helped))
            .with(first, Json::Int(self.figures[0].into()))
            .with(second, Json::Int(self.figures[1].into()))
            .with("country", code_to_json(self.country))
            .with("day", day_to_json(self.day))
    }

    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let mode = Mode::from_name(json.get("mode").as_text()?)?;
        let result = json.get("result").as_text()?;
        let [first, second] = figure_names(mode);
        Some(Self {
            at: json.get("ended").as_int().filter(|&at| at < LATEST)?,
            id: id_from_json(json.get("id"))?,
            mode,
            outcome: Outcome::ALL
                .into_iter()
                .find(|outcome| outcome.key() == result)?,
            helped: json.get("helped").is_true(),
            figures: [json.get(first).as_int()?, json.get(second).as_int()?],
            country: code_from_json(json.get("country"))?,
            day: json.get("day").as_int().map(Day),
        })
    }

    /// A time for the round after this one that is later even if the clock has gone back.
    pub(super) fn next_time(last: Option<&Self>, now: u64) -> u64 {
        last.map_or(now, |last| now.max(last.at + 1))
            .min(LATEST - 1)
    }
}

fn figure_names(mode: Mode) -> [&'static str; 2] {
    match mode.game() {
        Game::Hangman => ["misses", "chances"],
        Game::HighLow => ["guesses", "chances"],
        Game::Rps => ["wins", "losses"],
    }
}

/// Reads 1 to 16 digits and the byte that must end them, and returns what follows too.
fn hexadecimal(bytes: &[u8], end: u8) -> Option<(u64, &[u8])> {
    let (mut number, mut digits, mut rest) = (0, 0, bytes);
    while let [byte, tail @ ..] = rest {
        let digit = match *byte {
            b'0'..=b'9' => byte - b'0',
            b'a'..=b'f' => byte - b'a' + 10,
            _ => return (*byte == end && digits > 0 && digits <= 16).then_some((number, tail)),
        };
        (number, digits, rest) = (number << 4 | u64::from(digit), digits + 1, tail);
    }
    None
}

/// Ids and seeds are text in JSON, because editors round numbers past 2⁵³.
pub(super) fn id_to_json(id: u64) -> Json {
    Json::Text(format!("{id:x}"))
}

pub(super) fn id_from_json(json: &Json) -> Option<u64> {
    u64::from_str_radix(json.as_text()?, 16).ok()
}

pub(super) fn day_to_json(day: Option<Day>) -> Json {
    day.map_or(Json::Null, |day| Json::Int(day.0.into()))
}

pub(super) fn code_to_json(code: Option<Code>) -> Json {
    code.map_or(Json::Null, |code| Json::text(code.as_str()))
}

/// `Some(None)` where there is no code, and `None` where there is a malformed one.
pub(super) fn code_from_json(json: &Json) -> Option<Option<Code>> {
    match json {
        Json::Null => Some(None),
        _ => Code::parse(json.as_text()?).map(Some),
    }
}
