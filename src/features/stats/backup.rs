//! How much a player has to lose, now and at their last backup.

use crate::store::{LOCAL, Store};

/// This many answers in lessons count as one round.
const ANSWERS_TO_A_ROUND: usize = 10;

impl Store {
    /// How much there is to lose, in rounds.
    pub fn played(&self) -> usize {
        let lessons = self.learning().answers.div_ceil(ANSWERS_TO_A_ROUND);
        self.history().records().len().saturating_add(lessons)
    }

    /// What [`Self::played`] was at the last export, or when a reminder was last dismissed.
    pub fn backed_up(&self) -> Option<usize> {
        self.disk.get(&key())?.parse().ok()
    }

    pub fn note_backup(&mut self) {
        self.disk.set(&key(), self.played().to_string());
    }
}

fn key() -> String {
    [LOCAL, "backup"].concat()
}
