//! The streak: days in a row on which all three puzzles were finished.

use super::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The streak that ends today, or yesterday while today is still to be played.
    pub current: u32,
    pub best: u32,
}

/// `finished` lists the days in the order that they were completed, which can reveal a wrong clock.
/// If the 11th, two odd dates and the 14th were played in that order, the odd dates count as the
/// 12th and 13th, and the streak holds.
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
    // Add today even if it isn't finished, so that a gap just before it can be bridged too.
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
    /// The number of days to `next`, or `None` if a day between them was missed.
    fn days_until(self, next: Self) -> Option<u32> {
        let days = days_between(self.day, next.day);
        (days == 1 || days <= next.turn - self.turn).then_some(days as u32)
    }
}

/// The finished days in date order, each once. They mostly arrive in order, so adding is cheap.
#[derive(Default)]
struct Calendar(Vec<Played>);

impl Calendar {
    /// Adds a day, and returns whether it was new.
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
