//! How well a fact is remembered and when to ask it next, by the spaced-repetition method FSRS.

use std::sync::LazyLock;

use rs_fsrs::{Parameters, Rating};

use super::{Answer, Recall};
use crate::rules::daily::Day;
use crate::rules::rng::Rng;

/// The crate's default weights, which aim at 90% recall, with at most a year between reviews. Its
/// random fuzz stays off, because that is seeded from the clock. We use `spread` instead.
static FSRS: LazyLock<Parameters> = LazyLock::new(|| Parameters {
    maximum_interval: LONGEST_INTERVAL,
    ..Parameters::default()
});

const LONGEST_INTERVAL: i32 = 365;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    /// The days that it takes for the chance of recall to fall to 90%.
    pub stability: f64,
    pub difficulty: f64,
    /// The day of the last answer that counted. `reviews` is how many have counted.
    pub last: Day,
    pub reviews: u32,
    pub due: Day,
}

impl Memory {
    /// A date may come from a wrong clock, so none is trusted to prove more than the schedule asked.
    pub fn after(before: Option<Self>, answer: &Answer) -> Option<Self> {
        // Only a day's first answer counts: a repeat within minutes says little about next week.
        if before.is_some_and(|memory| memory.last >= answer.day) {
            return before;
        }
        // A card is shown only for a new fact. One answer dated before it may come from a wrong
        // clock, so it doesn't count. More than one were given on another device, over several days.
        let before = before.filter(|memory| answer.recall.was_asked() || memory.reviews > 1);
        let is_early = before.is_some_and(|memory| answer.day < memory.due);
        let rating = match answer.recall {
            Recall::Shown => return before,
            Recall::Spelt | Recall::Said | Recall::Passed if is_early => return before,
            Recall::Missed => Rating::Again,
            Recall::Spelt => Rating::Hard,
            Recall::Said => Rating::Good,
            Recall::Passed => Rating::Easy,
        };
        let (stability, difficulty) = match before {
            None => (FSRS.init_stability(rating), FSRS.init_difficulty(rating)),
            Some(memory) => (
                memory.next_stability(answer.day, rating),
                FSRS.next_difficulty(memory.difficulty, rating),
            ),
        };
        let interval = match rating {
            Rating::Again => 1,
            _ => spread(FSRS.next_interval(stability, 0) as i32, answer),
        };
        Some(Self {
            stability,
            difficulty,
            last: answer.day,
            reviews: before.map_or(0, |memory| memory.reviews) + 1,
            due: Day(answer.day.0.saturating_add(interval)),
        })
    }

    /// A late answer earns what it would have on the day that it was due.
    fn next_stability(self, day: Day, rating: Rating) -> f64 {
        let elapsed = f64::from(day.min(self.due).0) - f64::from(self.last.0);
        let chance = Parameters::forgetting_curve(elapsed, self.stability);
        match rating {
            Rating::Again => FSRS.next_forget_stability(self.difficulty, self.stability, chance),
            _ => FSRS.next_recall_stability(self.difficulty, self.stability, chance, rating),
        }
    }
}

/// Changes an interval by up to a seventh, so that facts learnt together aren't always asked
/// together. The change depends only on the fact and the day, so every device agrees.
fn spread(interval: i32, answer: &Answer) -> i32 {
    let code = answer.fact.country.code();
    let seed = code
        .as_str()
        .bytes()
        .fold(answer.day.0 as u64, |seed, byte| {
            seed << 8 | u64::from(byte)
        });
    let reach = interval / 7;
    let shift = Rng::new(seed << 2 | answer.fact.kind as u64).below(2 * reach as usize + 1);
    (interval - reach + shift as i32).min(LONGEST_INTERVAL)
}
