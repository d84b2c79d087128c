//! Calendar dates as day numbers.

/// A day's number: 1 January 2026 is `Day(1)`. It counts dates, not hours, so time zones and summer
/// time cannot skip or repeat one. Earlier dates are zero and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

/// What `days_since_year_zero` gives for 31 December 2025.
const DAY_ZERO: i64 = 739_922;

impl Day {
    pub const FIRST: Self = Self(1);

    /// A Gregorian date, with months and days counted from 1.
    pub fn from_date(year: i32, month: u32, day: u32) -> Self {
        let edition = days_since_year_zero(year.into(), month.into(), day.into()) - DAY_ZERO;
        Self(edition.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// The day that is `days` later, or earlier if that is negative.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// 0 for a Monday, up to 6 for a Sunday. `Day(1)` was a Thursday.
    pub fn weekday(self) -> i32 {
        (self.0.rem_euclid(7) + 2) % 7
    }
}

/// Lets a day be used like a link's id when the sender's signature is computed.
impl From<Day> for u64 {
    fn from(Day(day): Day) -> Self {
        day.cast_unsigned().into()
    }
}

/// Years start in March here, which puts the leap day last and makes the months' lengths repeat
/// every five months, or 153 days.
fn days_since_year_zero(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month > 2 {
        (year, month - 3)
    } else {
        (year - 1, month + 9)
    };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    365 * year + leap_days + (153 * month + 2) / 5 + day
}
