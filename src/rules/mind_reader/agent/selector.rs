//! Follows whichever single guess, turned or not, has lately been winning.

use super::lean::Lean;

#[derive(Clone)]
pub struct Selector {
    decay: f32,
    /// For each guess, what each turn of it would have won.
    scores: Vec<Lean>,
}

impl Selector {
    pub fn new(guesses: usize, decay: f32) -> Self {
        Self {
            decay,
            scores: vec![Lean::default(); guesses],
        }
    }

    pub fn predict(&self, guesses: &[usize]) -> Lean {
        let mut best = (0.0, Lean::default());
        for (scores, &guess) in self.scores.iter().zip(guesses) {
            let turn = scores.top();
            if scores.0[turn] > best.0 {
                best = (scores.0[turn], Lean::towards(guess + turn));
            }
        }
        best.1
    }

    pub fn observe(&mut self, guesses: &[usize], thrown: usize) {
        for (scores, &guess) in self.scores.iter_mut().zip(guesses) {
            let right = (3 + thrown - guess) % 3;
            scores.scale(self.decay);
            scores.0[right] += 1.0;
            // The reply to the guess one turn further on loses; the reply to the third ties.
            scores.0[(right + 1) % 3] -= 1.0;
        }
    }
}
