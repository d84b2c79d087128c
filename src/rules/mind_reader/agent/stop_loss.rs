//! Falls back on random throws while the predictions are losing. Without it, anyone who could
//! work out the vote would win every throw.

use super::lean::Lean;
use crate::rules::rng::Rng;

const DECAY: f32 = 0.99;
/// Above `WARY` no throw is random, and below `BEATEN` all are. In between, some are.
const WARY: f32 = -5.0;
const BEATEN: f32 = -7.0;

#[derive(Clone)]
pub struct StopLoss {
    /// What the vote would lately have won, whether or not it was followed.
    score: f32,
    rng: Rng,
}

impl StopLoss {
    pub fn new(seed: u64) -> Self {
        // A benchmark may give its own generator the same seed, so derive a different one.
        Self {
            score: 0.0,
            rng: Rng::new(Rng::new(seed).next_u64()),
        }
    }

    pub fn guard(&mut self, reply: usize) -> usize {
        let threshold = BEATEN + (WARY - BEATEN) * self.rng.below(100) as f32 / 100.0;
        let random = self.rng.below(3);
        if self.score > threshold {
            reply
        } else {
            random
        }
    }

    pub fn observe(&mut self, reply: usize, thrown: usize) {
        self.score = DECAY * self.score + Lean::towards(thrown).payoffs().0[reply];
    }
}
