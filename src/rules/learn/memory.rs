//! How well a fact is remembered and when to ask it next, by the spaced-repetition method FSRS-6.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};

use super::{Answer, Fact, Recall};
use crate::rules::daily::Day;
use crate::rules::rng::{Rng, digest};

/// With the crate's default weights.
static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

const LONGEST_INTERVAL: i32 = 365;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    /// Its `stability` is the days that it takes for the chance of recall to fall to 90%.
    pub state: MemoryState,
    /// The day of the last answer. `reviews` is how many days have had one.
    pub last: Day,
    pub reviews: u32,
    pub due: Day,
    /// It was missed on that day, so the player was told that it would be asked on the next.
    pub was_missed: bool,
}

impl Memory {
    /// What an answer makes of a memory.
    pub fn after(before: Option<Self>, answer: &Answer) -> Option<Self> {
        let rating = match answer.recall {
            Recall::Shown | Recall::Unpassed | Recall::Failed => return before,
            Recall::Missed => 1,
            Recall::Helped => 2,
            Recall::Right => 3,
            Recall::Passed => 4,
        };
        let is_miss = answer.recall == Recall::Missed;
        // A day's first answer is rated, and its first miss. Any other repeat within hours says
        // little about next week.
        let mut memory = match before {
            Some(memory) if memory.last >= answer.day && (memory.was_missed || !is_miss) => memory,
            _ => Self::rated(before, answer, rating)?,
        };
        if is_miss {
            (memory.due, memory.was_missed) = (answer.day.plus(1), true);
        }
        Some(memory)
    }

    fn rated(before: Option<Self>, answer: &Answer, rating: u32) -> Option<Self> {
        // A date may come from a wrong clock, so a late answer earns what it would have on time.
        let elapsed = |memory: Self| answer.day.min(memory.due).0.abs_diff(memory.last.0);
        let delta_t = before.map_or(0, elapsed);
        let reviews = vec![FSRSReview { rating, delta_t }];
        let state = MODEL
            .memory_state(FSRSItem { reviews }, before.map(|memory| memory.state))
            .ok()?;
        Some(Self {
            state,
            last: answer.day,
            reviews: before.map_or(1, |it| it.reviews + u32::from(it.last < answer.day)),
            due: answer.day.plus(spread(state.stability, answer)),
            was_missed: false,
        })
    }
}

/// Changes an interval by up to a seventh, so that facts learnt together aren't always asked
/// together. The change depends only on the fact and the day, so every device agrees.
fn spread(days: f32, answer: &Answer) -> i32 {
    // A country's id follows its English name, which a later release may change. Its code stays.
    let seed = match answer.fact {
        Fact::Country(country, kind) => digest(country.code().as_str().as_bytes()) ^ kind as u64,
        Fact::Word(digest) => digest,
    };
    let interval = (days.round() as i32).clamp(1, LONGEST_INTERVAL);
    let reach = interval / 7;
    let shift = Rng::new(seed ^ u64::from(answer.day) << 8).below(2 * reach as usize + 1);
    (interval - reach + shift as i32).min(LONGEST_INTERVAL)
}
