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
    /// Before its date, with a friend who was already there. It counts once that date comes.
    Early,
    /// It counts for no streak, of days or of wins.
    Late,
}

impl Timing {
    /// Of a move made today. A day that was begun in time can be finished during the next.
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
