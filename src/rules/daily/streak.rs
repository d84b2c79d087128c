//! The run of days on which all three puzzles were finished.

use super::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today, or yesterday while today is still to be played.
    pub current: u32,
    pub best: u32,
}

/// `finished` is in the order the player completed the days. That order is what shows a wrong
/// clock: if two other dates were played between the 11th and the 14th, then nothing was missed,
/// and they stand in for the 12th and 13th.
pub fn streak(finished: &[Day], today: Day) -> Streak {
    let mut calendar = Calendar::default();
    let mut days = finished.to_vec();
    // Finishing yesterday's puzzles after today's is no sign of a wrong clock.
    for later in 1..days.len() {
        if days_between(days[later], days[later - 1]) == 1 {
            days.swap(later - 1, later);
        }
    }
    for day in days {
        calendar.add(day);
    }
    // Today closes a gap like any other day, even before it is played.
    let today_is_open = calendar.add(today);

    let mut streak = Streak::default();
    let mut run: u32 = 0;
    let mut previous: Option<Played> = None;
    for played in calendar.0 {
        run = previous
            .and_then(|last| last.days_until(played))
            .map_or(1, |days| run + days);
        previous = Some(played);
        if played.day == today {
            if today_is_open {
                run -= 1;
                previous = None;
            }
            streak.current = run;
        }
        streak.best = streak.best.max(run);
    }
    streak
}

#[derive(Clone, Copy)]
struct Played {
    day: Day,
    /// How many days had been finished before it.
    turn: i64,
}

impl Played {
    /// The days from this one to the next in the calendar, unless one between them was missed.
    fn days_until(self, next: Self) -> Option<u32> {
        let days = days_between(self.day, next.day);
        (days == 1 || days <= next.turn - self.turn).then_some(days as u32)
    }
}

/// In date order, each date once. Days mostly arrive in that order, so adding one is cheap.
#[derive(Default)]
struct Calendar(Vec<Played>);

impl Calendar {
    /// Whether the day was new.
    fn add(&mut self, day: Day) -> bool {
        let place = self.0.partition_point(|played| played.day < day);
        let is_new = self.0.get(place).is_none_or(|played| played.day != day);
        if is_new {
            self.0.insert(
                place,
                Played {
                    day,
                    turn: self.0.len() as i64,
                },
            );
        }
        is_new
    }
}

fn days_between(from: Day, to: Day) -> i64 {
    i64::from(to.0) - i64::from(from.0)
}
