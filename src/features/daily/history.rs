//! Each day's results, worked out from the history.

use crate::rules::daily::{Day, Played, Scorecard, Timing};
use crate::rules::game::Game;
use crate::store::{History, Record};

impl History {
    pub fn daily(&self, day: Day) -> Scorecard {
        self.days(day, day).pop().unwrap_or_default()
    }

    /// A scorecard for each day from `first` to `last`, inclusive.
    pub fn days(&self, first: Day, last: Day) -> Vec<Scorecard> {
        let mut cards = vec![Scorecard::default(); (first.0..=last.0).count()];
        for record in self.records() {
            if let Some(day) = record.day.filter(|day| (first..=last).contains(day))
                && let Scorecard(three) = &mut cards[day.0.abs_diff(first.0) as usize]
                && let Some(place) = three.get_mut(record.mode.game() as usize)
            {
                place.get_or_insert(record.played());
            }
        }
        cards
    }

    /// The days whose three games were all finished in time, in the order of finishing. A day that
    /// was finished early is put after earlier days, so that it isn't taken for a wrong clock.
    pub fn complete_days(&self) -> Vec<Day> {
        let mut begun: Vec<(Day, usize)> = Vec::new();
        let mut complete: Vec<(Day, Timing)> = Vec::new();
        for record in self
            .records()
            .iter()
            .filter(|record| !record.timing.is_late())
        {
            let Some(day) = record.day else { continue };
            match begun.iter().rposition(|entry| entry.0 == day) {
                None => begun.push((day, 1)),
                Some(place) if begun[place].1 + 1 < Game::DAILY.len() => begun[place].1 += 1,
                Some(place) => {
                    begun.remove(place);
                    let waits = |entry: &&(Day, Timing)| entry.1 == Timing::Early && entry.0 > day;
                    let waiting = complete.iter().rev().take_while(waits).count();
                    complete.insert(complete.len() - waiting, (day, record.timing));
                }
            }
        }
        complete.into_iter().map(|(day, _)| day).collect()
    }
}

impl Record {
    /// The result without the answer, so that it is safe to show to somebody who has yet to play.
    pub fn played(&self) -> Played {
        Played {
            game: self.mode.game(),
            outcome: self.outcome,
            helped: self.helped,
            figures: self.figures,
            trail: self.trail,
            is_late: self.timing.is_late(),
        }
    }
}
