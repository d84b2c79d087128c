//! What one round added to all that came before it.

use crate::store::{History, Record, Tally};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earned {
    pub score: Option<Feat>,
    /// In a mode that has streaks, unless it was late: the streak after the round, and the best until then.
    pub streak: Option<(Feat, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub value: u32,
    /// It beat an earlier best. The very first of its kind had none to beat.
    pub is_new_best: bool,
}

impl Earned {
    /// Later rounds have no part in it, so it reads the same whenever it is looked at.
    pub fn by(result: &Record, history: &History) -> Self {
        let (earlier, counted) = history.before(result);
        let before = Tally::of_mode_among(earlier, result.mode);
        let mut after = before.clone();
        after.add(counted);
        let feat = |value, best| Feat {
            value,
            is_new_best: best > 0 && value > best,
        };
        Self {
            score: result.score().map(|score| Feat {
                value: score,
                ..feat(after.best_score, before.best_score)
            }),
            streak: (result.mode.has_streak() && !counted.timing.is_late())
                .then(|| (feat(after.streak, before.best_streak), after.best_streak)),
        }
    }
}
