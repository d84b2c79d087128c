//! Whether a daily round counts for the streak.

use strum::{EnumString, IntoStaticStr};

use super::Day;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Timing {
    /// Every round that is not a daily one is on time.
    #[default]
    OnTime,
    /// Played before its date, with a friend for whom that date had come. It counts from that date.
    Early,
    /// A late round adds to no streak, whether of days or of wins.
    Late,
}

impl Timing {
    /// The timing of a move made `today` in `day`'s round. A day that was begun in time may be
    /// finished on the next.
    pub fn of(day: Day, today: Day, was_begun_in_time: bool) -> Self {
        if day > today {
            Self::Early
        } else if day == today || (day.plus(1) == today && was_begun_in_time) {
            Self::OnTime
        } else {
            Self::Late
        }
    }

    pub fn is_late(self) -> bool {
        self == Self::Late
    }
}
