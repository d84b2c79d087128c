//! The streak: days in a row on which all three puzzles were finished.

use super::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The streak that ends today, or yesterday while today is still to be played.
    pub current: u32,
    pub best: u32,
}

/// `finished` may be in any order. A day that was finished early joins the current run when its
/// date comes.
pub fn streak(finished: &[Day], today: Day) -> Streak {
    let mut days = finished.to_vec();
    days.sort_unstable();
    days.dedup();
    let mut streak = Streak::default();
    for run in days.chunk_by(|&day, &next| day.plus(1) == next) {
        streak.best = streak.best.max(run.len() as u32);
        if run.contains(&today) || run.contains(&today.plus(-1)) {
            streak.current = run.partition_point(|&day| day <= today) as u32;
        }
    }
    streak
}
