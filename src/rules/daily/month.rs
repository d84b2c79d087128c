//! Months, for the calendar.

use super::Day;

/// Counted from January 2026, which is `Month(0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(pub i32);

impl Month {
    pub fn of(day: Day) -> Self {
        // Estimate from the average month (4,800 months are 146,097 days), then try its neighbours.
        let near = (i64::from(day.0) * 4_800).div_euclid(146_097) as i32;
        let mut months = [near + 1, near].map(Self).into_iter();
        months
            .find(|month| month.first() <= day)
            .unwrap_or(Self(near - 1))
    }

    pub fn year(self) -> i32 {
        2026 + self.0.div_euclid(12)
    }

    pub fn first(self) -> Day {
        Day::from_date(self.year(), self.0.rem_euclid(12) as u32 + 1, 1)
    }

    pub fn last(self) -> Day {
        Self(self.0 + 1).first().plus(-1)
    }

    /// Its days in rows of seven, each row starting on this [weekday](Day::weekday).
    pub fn weeks(self, first_weekday: i32) -> Vec<Vec<Option<Day>>> {
        let blanks = (self.first().weekday() - first_weekday).rem_euclid(7);
        let mut days = vec![None; blanks as usize];
        days.extend((self.first().0..=self.last().0).map(|day| Some(Day(day))));
        days.resize(days.len().next_multiple_of(7), None);
        days.chunks(7).map(Vec::from).collect()
    }
}

impl Day {
    /// The day of the month, from 1.
    pub fn date(self) -> u32 {
        self.0.abs_diff(Month::of(self).first().0) + 1
    }

    /// The same day of another month, or that month's last day if it is too short.
    pub fn moved_to(self, month: Month) -> Self {
        month.first().plus(self.date() as i32 - 1).min(month.last())
    }
}
