//! A finished round, and the short line that holds it in storage.

use std::fmt::Write;

use super::Line;
use crate::rules::countries::Code;
use crate::rules::daily::{Day, Timing};
use crate::rules::mode::Mode;
use crate::rules::outcome::Outcome;
use crate::rules::trail::Trail;

/// Records sort by their fields in this order: by time first, and the other fields break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    /// Given when the round was dealt, and shared by all copies of it.
    pub id: u64,
    pub mode: Mode,
    pub outcome: Outcome,
    pub helped: bool,
    /// See [`Playable::figures`](crate::rules::playable::Playable::figures).
    pub figures: [u8; 2],
    pub country: Option<Code>,
    /// `day`, `timing` and `trail` are only for daily rounds.
    pub day: Option<Day>,
    pub timing: Timing,
    /// Empty for a round of the first release.
    pub trail: Trail,
}

/// Times must be below this, which keeps them exact in JSON and safe to add to.
pub(super) const LATEST: u64 = 1 << 53;

/// The letter for each of [`Outcome::ALL`], then the same with help.
const ENDINGS: &[u8; 6] = b"wltWLT";

impl Record {
    /// Whether two copies of a round have the same result, ignoring `at`, `timing` and `trail`.
    pub fn agrees_with(&self, other: &Self) -> bool {
        Self {
            at: other.at,
            timing: other.timing,
            trail: other.trail,
            ..*self
        } == *other
    }
}

/// A line is `id time mode+ending figure figure country day`, with numbers in hexadecimal, and then
/// `timing+trail` where there is either. For a mode without a letter, all after the time stands in
/// braces, which tell a release that lacks the mode to keep the line.
impl Line for Record {
    const KEY: &'static str = "finished:";

    /// Start-up runs this for every round ever played, so it makes one pass over the line.
    fn read(line: &str) -> Option<Self> {
        let (id, at, rest) = id_and_time(line)?;
        match rest {
            [b'{', inside @ .., b'}', b'\n'] => {
                Self::read_result(id, at, &[inside, b"\n"].concat())
            }
            _ => Self::read_result(id, at, rest),
        }
    }

    fn is_newer(line: &str) -> bool {
        matches!(id_and_time(line), Some((_, _, [b'{', .., b'}', b'\n'])))
    }

    fn write(&self, out: &mut String) {
        let Self { id, at, .. } = self;
        let mode = self.mode.short_name();
        let (open, close) = if mode.len() > 1 {
            ("{", "}\n")
        } else {
            ("", "\n")
        };
        let ending = char::from(ENDINGS[self.outcome as usize + 3 * usize::from(self.helped)]);
        let [first, second] = self.figures.map(u64::from);
        let country = self.country.as_ref().map_or("", Code::as_str);
        _ = write!(
            out,
            "{id:x} {at:x} {open}{mode}{ending} {first:x} {second:x} {country} "
        );
        if let Some(Day(day)) = self.day {
            _ = write!(out, "{:x}", u64::from(day as u32));
            let timing = match self.timing {
                Timing::OnTime => "",
                Timing::Early => "E",
                Timing::Late => "L",
            };
            if !timing.is_empty() || !self.trail.is_empty() {
                _ = write!(out, " {timing}{}", self.trail.letters());
            }
        }
        out.push_str(close);
    }
}

fn id_and_time(line: &str) -> Option<(u64, u64, &[u8])> {
    let (id, rest) = hexadecimal(line.as_bytes(), b' ')?;
    let (at, rest) = hexadecimal(rest, b' ')?;
    (at < LATEST).then_some((id, at, rest))
}

impl Record {
    fn read_result(id: u64, at: u64, rest: &[u8]) -> Option<Self> {
        let ([mode @ .., ending], [_, rest @ ..]) =
            rest.split_at(rest.iter().position(|&byte| byte == b' ')?)
        else {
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
        let (day, timing, trail) = match rest {
            b"\n" => (None, Timing::OnTime, Trail::default()),
            _ => read_daily(rest)?,
        };
        Some(Self {
            at,
            id,
            mode: Mode::from_short_name(mode)?,
            outcome: match ending {
                b'w' | b'W' => Outcome::Won,
                b'l' | b'L' => Outcome::Lost,
                b't' | b'T' => Outcome::Tied,
                _ => return None,
            },
            helped: *ending < b'a',
            figures: [first as u8, second as u8],
            country,
            day,
            timing,
            trail,
        })
    }
}

/// A daily round's timing, in a save or an export. One that is on time has no such field.
pub(super) fn write_timing(timing: Timing) -> Option<String> {
    (timing != Timing::OnTime).then(|| <&str>::from(timing).into())
}

pub(super) fn read_timing(field: Option<&str>) -> Option<Timing> {
    field.map_or(Some(Timing::OnTime), |name| name.parse().ok())
}

/// Reads the day, timing and trail that end a daily round's line.
fn read_daily(text: &[u8]) -> Option<(Option<Day>, Timing, Trail)> {
    let (day, letters) = match hexadecimal(text, b' ') {
        Some((day, rest)) => (day, rest.strip_suffix(b"\n")?),
        None => hexadecimal(text, b'\n')?,
    };
    let (timing, steps) = match letters {
        [b'E', steps @ ..] => (Timing::Early, steps),
        [b'L', steps @ ..] => (Timing::Late, steps),
        steps => (Timing::OnTime, steps),
    };
    let day = Day(u32::try_from(day).ok()? as i32);
    Some((Some(day), timing, Trail::from_letters(steps)?))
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
