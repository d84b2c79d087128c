//! A finished round, and the short line that holds it in storage.

use std::fmt::Write;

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

    /// Appends `id time mode+ending figure figure country day`, with numbers in hexadecimal, and
    /// then `timing+trail` where there is either.
    pub(super) fn write_line(&self, out: &mut String) {
        let Self { id, at, .. } = self;
        let mode = self.mode.short_name();
        let ending = char::from(ENDINGS[self.outcome as usize + 3 * usize::from(self.helped)]);
        let [first, second] = self.figures.map(u64::from);
        let country = self.country.as_ref().map_or("", Code::as_str);
        _ = write!(
            out,
            "{id:x} {at:x} {mode}{ending} {first:x} {second:x} {country} "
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
        out.push('\n');
    }

    /// Reads the first line and returns the rest too. A line without its line feed was cut off.
    /// Start-up runs this for every round ever played, so it makes one pass and allocates nothing.
    pub(super) fn read_line(text: &[u8]) -> Option<(Self, &[u8])> {
        let (id, rest) = hexadecimal(text, b' ')?;
        let (at @ ..LATEST, rest) = hexadecimal(rest, b' ')? else {
            return None;
        };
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
        let (day, timing, trail, rest) = match rest {
            [b'\n', rest @ ..] => (None, Timing::OnTime, Trail::default(), rest),
            _ => read_daily(rest)?,
        };
        let record = Self {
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
        };
        Some((record, rest))
    }
}

/// A daily round's timing, in a save or an export. One that is on time has no such field.
pub(super) fn write_timing(timing: Timing) -> Option<String> {
    (timing != Timing::OnTime).then(|| <&str>::from(timing).into())
}

pub(super) fn read_timing(field: Option<&str>) -> Option<Timing> {
    field.map_or(Some(Timing::OnTime), |name| name.parse().ok())
}

/// Reads the day, timing and trail that end a daily round's line, and returns the rest too.
fn read_daily(text: &[u8]) -> Option<(Option<Day>, Timing, Trail, &[u8])> {
    let (day, letters, rest) = match hexadecimal(text, b'\n') {
        Some((day, rest)) => (day, &[][..], rest),
        None => {
            let (day, rest) = hexadecimal(text, b' ')?;
            let end = rest.iter().position(|&byte| byte == b'\n')?;
            (day, &rest[..end], &rest[end + 1..])
        }
    };
    let (timing, steps) = match letters {
        [b'E', steps @ ..] => (Timing::Early, steps),
        [b'L', steps @ ..] => (Timing::Late, steps),
        steps => (Timing::OnTime, steps),
    };
    let day = Day(u32::try_from(day).ok()? as i32);
    Some((Some(day), timing, Trail::from_letters(steps)?, rest))
}

/// Reads 1 to 16 digits and the byte that must end them, and returns what follows too.
pub(super) fn hexadecimal(bytes: &[u8], end: u8) -> Option<(u64, &[u8])> {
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
