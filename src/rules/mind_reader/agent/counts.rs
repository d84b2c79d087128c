//! Predicts that a side will do what it did before in the same situation.

use super::context::{Context, OTHER_1, OTHER_2, OTHER_3, OWN_1, OWN_2, OWN_3, Recent};
use super::lean::Lean;

const CONTEXTS: [Context; 18] = [
    Context::absolute(&[]),
    Context::absolute(&[OWN_1]),
    Context::absolute(&[OTHER_1]),
    Context::absolute(&[OWN_1, OTHER_1]),
    Context::absolute(&[OWN_1, OWN_2]),
    Context::absolute(&[OTHER_1, OTHER_2]),
    Context::absolute(&[OWN_1, OWN_2, OWN_3]),
    Context::absolute(&[OTHER_1, OTHER_2, OTHER_3]),
    Context::absolute(&[OWN_1, OTHER_1, OWN_2, OTHER_2]),
    Context::absolute(&[OWN_1, OTHER_1, OWN_2, OTHER_2, OWN_3, OTHER_3]),
    Context::relative(OWN_1, &[]),
    Context::relative(OTHER_1, &[]),
    Context::relative(OWN_1, &[OTHER_1]),
    Context::relative(OWN_1, &[OWN_2]),
    Context::relative(OTHER_1, &[OTHER_2]),
    Context::relative(OWN_1, &[OWN_2, OWN_3]),
    Context::relative(OTHER_1, &[OTHER_2, OTHER_3]),
    Context::relative(OWN_1, &[OTHER_1, OWN_2, OTHER_2]),
];

/// Old counts fade: they are multiplied by one of these each time their situation comes again.
const DECAYS: [f32; 4] = [0.5, 0.8, 0.95, 1.0];

/// How many leans `Counts` gives.
pub const LEANS: usize = CONTEXTS.len() * DECAYS.len();

#[derive(Clone)]
pub struct Counts {
    /// A row for each situation of each context, in order.
    rows: Vec<[Lean; DECAYS.len()]>,
    recent: Recent,
}

impl Counts {
    pub fn new() -> Self {
        let rows = CONTEXTS.iter().map(|context| context.rows()).sum();
        Self {
            rows: vec![Default::default(); rows],
            recent: Recent::default(),
        }
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub fn observe(&mut self, own: usize, other: usize) {
        let mut first_row = 0;
        for context in &CONTEXTS {
            if let Some(now) = context.situation(&self.recent) {
                for (counts, decay) in self.rows[first_row + now.row].iter_mut().zip(DECAYS) {
                    counts.scale(decay);
                    counts.0[(3 + own - now.origin) % 3] += 1.0;
                }
            }
            first_row += context.rows();
        }
        self.recent.push(own, other);
    }

    /// Leans towards the least used throw, which a player who tries to look random often picks.
    pub fn overdue(&self) -> Lean {
        // The first context has one row, and its last decay forgets nothing.
        let mut lean = self.rows[0][DECAYS.len() - 1].shares();
        lean.scale(-1.0);
        lean
    }

    /// Adds a lean for each context at each decay.
    pub fn predict(&self, leans: &mut Vec<Lean>) {
        let mut first_row = 0;
        for context in &CONTEXTS {
            if let Some(now) = context.situation(&self.recent) {
                for counts in &self.rows[first_row + now.row] {
                    leans.push(counts.shares().turned(now.origin));
                }
            } else {
                leans.extend_from_slice(&[Lean::default(); DECAYS.len()]);
            }
            first_row += context.rows();
        }
    }
}
