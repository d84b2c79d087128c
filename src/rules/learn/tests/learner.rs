//! A simulated learner, who forgets by another law than the scheduler's. `docs/learning.md` states
//! the model, and `cargo test simulated -- --nocapture` prints its figures.

use super::*;

/// What a success on a later day multiplies a half-life by, without a hint and with one.
const GROWTH: (f64, f64) = (3.0, 1.5);
/// The chance of recalling what was seen minutes ago, and of finding with hints what was forgotten.
const FRESH: f64 = 0.85;
const RESCUE: f64 = 0.4;

#[derive(Clone, Copy)]
struct Trace {
    first_half_life: f64,
    half_life: f64,
    seen: Option<Day>,
}

impl Trace {
    fn chance(self, day: Day) -> f64 {
        self.seen.map_or(0.0, |seen| {
            (-f64::from(day.0 - seen.0) / self.half_life).exp2()
        })
    }
}

struct Learner {
    traces: Vec<Trace>,
    rng: Rng,
}

fn uniform(rng: &mut Rng) -> f64 {
    rng.below(1 << 20) as f64 / f64::from(1 << 20)
}

impl Learner {
    /// Each fact's first half-life is from `shortest` days to eight times that.
    fn new(shortest: f64) -> Self {
        let mut rng = Rng::new(1);
        let trace = |_| {
            let half_life = shortest * (3.0 * uniform(&mut rng)).exp2();
            Trace {
                first_half_life: half_life,
                half_life,
                seen: None,
            }
        };
        Self {
            traces: Fact::of_the_world().map(trace).collect(),
            rng,
        }
    }

    fn answer(&mut self, fact: Fact, day: Day) -> Recall {
        let trace = &mut self.traces[fact.id() as usize];
        let is_fresh = trace.seen.is_none_or(|seen| seen == day);
        let (recall, growth) = if uniform(&mut self.rng)
            < if is_fresh { FRESH } else { trace.chance(day) }
        {
            (Recall::Right, GROWTH.0)
        } else if !matches!(fact, Fact::Country(_, Kind::Place)) && uniform(&mut self.rng) < RESCUE
        {
            (Recall::Helped, GROWTH.1)
        } else {
            (Recall::Missed, 0.5)
        };
        if !is_fresh {
            trace.half_life = (trace.half_life * growth).max(trace.first_half_life);
        }
        trace.seen = Some(day);
        recall
    }

    /// The share of all 591 facts that it would recall outright.
    fn recall(&self, day: Day) -> f64 {
        self.traces
            .iter()
            .map(|trace| trace.chance(day))
            .sum::<f64>()
            / self.traces.len() as f64
    }
}

#[test]
fn a_simulated_learner_meets_every_fact_in_short_lessons_and_keeps_most() {
    for (name, shortest, most_days) in [
        ("forgetful", 1.0, 200),
        ("usual", 2.0, 150),
        ("quick", 4.0, 100),
    ] {
        let (mut learner, mut knowledge) = (Learner::new(shortest), Knowledge::of(&[], Day(1)));
        let mut sizes = Vec::new();
        let mut lesson = |knowledge: &mut Knowledge| {
            let day = knowledge.day();
            let (rounds, _) = play_day(&world(), knowledge, |fact| learner.answer(fact, day));
            let size: usize = rounds.iter().map(Round::asked).sum();
            knowledge.sleep();
            (size, learner.recall(knowledge.day()))
        };
        let mut recall = 0.0;
        while Fact::of_the_world().any(|fact| knowledge.due(fact).is_none()) {
            let size;
            (size, recall) = lesson(&mut knowledge);
            sizes.push(size);
            assert!(size <= 75 && sizes.len() <= most_days, "{name}: {sizes:?}");
        }
        let days = sizes.len();
        let (size, later) = (days..365).map(|_| lesson(&mut knowledge)).last().unwrap();
        sizes.sort_unstable();
        println!(
            "{name}: all met in {days} days; lessons of {} to {} questions, median {}; recall {:.0}% then; on day 365, {size} questions and {:.0}%; {} answers",
            sizes[0],
            sizes[days - 1],
            sizes[days / 2],
            100.0 * recall,
            100.0 * later,
            knowledge.answer_count(),
        );
        assert!(recall > 0.8 && later > 0.9, "{name}");
    }
}
