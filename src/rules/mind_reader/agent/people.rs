//! What people tend to do, fitted on recorded play. It is why the agent is ahead before it has
//! had time to learn much about this player.

use super::context::{Context, OTHER_1, OTHER_2, OWN_1, OWN_2, Recent};
use super::{counts, lean::Lean};

/// Situations in which people in general favour one move.
const HABITS: [Context; 4] = [
    Context::absolute(&[]),
    Context::relative(OWN_1, &[OTHER_1]),
    Context::relative(OWN_1, &[OWN_2]),
    Context::relative(OWN_1, &[OTHER_1, OWN_2, OTHER_2]),
];

/// One for each of the player's counts, then three for each situation of each habit.
pub const WEIGHTS: usize = counts::LEANS + 3 * (1 + 3 + 3 + 27);

/// Weights are stored as whole numbers of this.
pub const UNIT: f32 = 1.0 / 128.0;

pub type Weights = [i8; WEIGHTS];

/// Each lean that bears on the next throw, with the index of its weight.
pub fn terms(leans: &[Lean], recent: &Recent, mut term: impl FnMut(usize, Lean)) {
    for (index, &lean) in leans[..counts::LEANS].iter().enumerate() {
        term(index, lean);
    }
    let mut first = counts::LEANS;
    for habit in &HABITS {
        if let Some(now) = habit.situation(recent) {
            for turn in 0..3 {
                term(first + 3 * now.row + turn, Lean::towards(now.origin + turn));
            }
        }
        first += 3 * habit.rows();
    }
}

/// The log-odds of a typical person's next throw.
pub fn predict(weights: &Weights, leans: &[Lean], recent: &Recent) -> Lean {
    let mut odds = Lean::default();
    terms(leans, recent, |index, lean| {
        odds.add(lean, UNIT * f32::from(weights[index]))
    });
    odds
}
