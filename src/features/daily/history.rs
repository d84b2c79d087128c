//! Each day's results, worked out from the history.

use crate::rules::daily::{Day, Played, Scorecard};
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

    /// The days whose three were all finished in time.
    pub fn complete_days(&self) -> Vec<Day> {
        let records = self.records().iter();
        let in_time = records.filter(|record| !record.timing.is_late());
        let mut days: Vec<Day> = in_time.filter_map(|record| record.day).collect();
        days.sort_unstable();
        days.chunk_by(Day::eq)
            .filter(|rounds| rounds.len() >= Game::DAILY.len())
            .map(|rounds| rounds[0])
            .collect()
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
