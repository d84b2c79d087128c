//! Softmax regression of each recorded throw on the terms that the agent would have had.

use crate::records::Person;
use crate::rules::mind_reader::agent::people::{self, TERMS, UNIT, Weights};
use crate::rules::mind_reader::agent::{evidence::Evidence, lean::Lean};
use crate::rules::{rng::Rng, rps::throw::Exchange};

/// A default match is this long, so these throws count for more.
const OPENING: usize = 30;
const OPENING_IMPORTANCE: f32 = 3.0;
/// The L2 penalty, against the summed log loss.
const PENALTY: f32 = 100.0;
const PASSES: usize = 20;
const BATCH: usize = 128;
const FIRST_STEP: f32 = 0.1;

type Unrounded = [[f32; 2]; TERMS];

struct Case {
    terms: Box<[(u16, Lean)]>,
    freshness: f32,
    thrown: usize,
    importance: f32,
}

/// Stochastic gradient descent, with a step that shrinks to nothing. Of `openers` it takes only
/// the opening, before they have worked out a predictable opponent.
pub fn weights(people: &[Person], openers: &[Person]) -> Weights {
    let openings = openers
        .iter()
        .map(|person| &person[..OPENING.min(person.len())]);
    let mut cases: Vec<Case> = people
        .iter()
        .map(Vec::as_slice)
        .chain(openings)
        .flat_map(cases)
        .collect();
    let mut weights: Unrounded = [[0.0; 2]; TERMS];
    let mut rng = Rng::new(0);
    let penalty = PENALTY * BATCH as f32 / cases.len().max(BATCH) as f32;
    for pass in 0..PASSES {
        cases.sort_by_cached_key(|_| rng.next_u64());
        let left = 1.0 - pass as f32 / PASSES as f32;
        let step = FIRST_STEP * left * left / BATCH as f32;
        for batch in cases.chunks(BATCH) {
            let slopes = slopes(&weights, batch);
            for (weight, slope) in weights
                .as_flattened_mut()
                .iter_mut()
                .zip(slopes.as_flattened())
            {
                *weight += step * (slope - penalty * *weight);
            }
        }
    }
    weights.map(|pair| pair.map(|weight| (weight / UNIT).round() as i8))
}

fn cases(play: &[Exchange]) -> Vec<Case> {
    let mut evidence = Evidence::new();
    let mut cases = Vec::new();
    for (turn, exchange) in play.iter().enumerate() {
        let mut terms = Vec::new();
        people::terms(&evidence, |index, lean| terms.push((index as u16, lean)));
        let thrown = exchange.player as usize;
        cases.push(Case {
            terms: terms.into(),
            freshness: people::freshness(&evidence),
            thrown,
            importance: if turn < OPENING {
                OPENING_IMPORTANCE
            } else {
                1.0
            },
        });
        evidence.observe(thrown, exchange.computer as usize);
    }
    cases
}

/// How the batch's log likelihood rises with each weight.
fn slopes(weights: &Unrounded, batch: &[Case]) -> Unrounded {
    let mut slopes = [[0.0; 2]; TERMS];
    for case in batch {
        let mut odds = Lean::default();
        for &(index, lean) in &case.terms {
            let [lasting, fading] = weights[usize::from(index)];
            odds.add(lean, lasting + case.freshness * fading);
        }
        let mut error = Lean::towards(case.thrown);
        error.add(odds.softmax(), -1.0);
        error.scale(case.importance);
        let [x, y, z] = error.0;
        for &(index, Lean([a, b, c])) in &case.terms {
            let slope = x * a + y * b + z * c;
            let [lasting, fading] = &mut slopes[usize::from(index)];
            *lasting += slope;
            *fading += case.freshness * slope;
        }
    }
    slopes
}
