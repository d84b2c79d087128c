//! Softmax regression of each recorded throw on the terms that the agent would have had.

use crate::records::Person;
use crate::rules::mind_reader::agent::people::{self, UNIT, WEIGHTS, Weights};
use crate::rules::mind_reader::agent::{counts::Counts, lean::Lean};
use crate::rules::rng::Rng;

/// A default match is this long, so these throws count for more.
const OPENING: usize = 30;
const OPENING_IMPORTANCE: f32 = 3.0;
/// The L2 penalty, against the summed log loss.
const PENALTY: f32 = 100.0;
const PASSES: usize = 30;
const BATCH: usize = 128;
const FIRST_STEP: f32 = 0.05;

struct Case {
    terms: Vec<(usize, Lean)>,
    thrown: usize,
    importance: f32,
}

/// Stochastic gradient descent, with a step that shrinks to nothing.
pub fn weights(people: &[Person]) -> Weights {
    let mut cases: Vec<Case> = people.iter().flat_map(cases).collect();
    let mut weights = [0.0; WEIGHTS];
    let mut rng = Rng::new(0);
    let penalty = PENALTY * BATCH as f32 / cases.len().max(BATCH) as f32;
    for pass in 0..PASSES {
        cases.sort_by_cached_key(|_| rng.next_u64());
        let left = 1.0 - pass as f32 / PASSES as f32;
        let step = FIRST_STEP * left * left / BATCH as f32;
        for batch in cases.chunks(BATCH) {
            let slopes = slopes(&weights, batch);
            for (weight, slope) in weights.iter_mut().zip(slopes) {
                *weight += step * (slope - penalty * *weight);
            }
        }
    }
    weights.map(|weight| (weight / UNIT).round() as i8)
}

fn cases(person: &Person) -> Vec<Case> {
    let mut counts = Counts::new();
    let mut cases = Vec::new();
    for (turn, exchange) in person.iter().enumerate() {
        let (mut leans, mut terms) = (Vec::new(), Vec::new());
        counts.predict(&mut leans);
        people::terms(&leans, counts.recent(), |index, lean| {
            terms.push((index, lean))
        });
        let thrown = exchange.player as usize;
        let importance = if turn < OPENING {
            OPENING_IMPORTANCE
        } else {
            1.0
        };
        cases.push(Case {
            terms,
            thrown,
            importance,
        });
        counts.observe(thrown, exchange.computer as usize);
    }
    cases
}

/// How the batch's log likelihood rises with each weight.
fn slopes(weights: &[f32; WEIGHTS], batch: &[Case]) -> [f32; WEIGHTS] {
    let mut slopes = [0.0; WEIGHTS];
    for case in batch {
        let mut odds = Lean::default();
        for &(index, lean) in &case.terms {
            odds.add(lean, weights[index]);
        }
        let mut error = Lean::towards(case.thrown);
        error.add(odds.softmax(), -1.0);
        error.scale(case.importance);
        let [x, y, z] = error.0;
        for &(index, Lean([a, b, c])) in &case.terms {
            slopes[index] += x * a + y * b + z * c;
        }
    }
    slopes
}
