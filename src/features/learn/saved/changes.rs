//! What a lesson writes after a move.

use super::answers::keep_answers;
use super::{SavedAttempt, TestLine, scores};
use crate::features::learn::subject::Subject;
use crate::rules::learn::{Answer, Attempt, Knowledge};
use crate::store::Store;

#[derive(PartialEq)]
pub struct Changes {
    key: String,
    attempt: SavedAttempt,
    /// How many answers the day had before these.
    place: usize,
    answers: Vec<Answer>,
}

impl Changes {
    /// `knowledge` already has the `unsaved` answers.
    pub fn of(
        subject: &Subject,
        attempt: &Attempt,
        knowledge: &Knowledge,
        unsaved: &[Answer],
    ) -> Self {
        Self {
            key: subject.key(),
            attempt: SavedAttempt(attempt.clone()),
            place: knowledge.count_today().saturating_sub(unsaved.len()),
            answers: unsaved.to_vec(),
        }
    }

    pub fn keep(&self, store: &mut Store, now: u64) {
        keep_answers(store, self.place, &self.answers, now);
        let Attempt {
            seed, ref round, ..
        } = self.attempt.0;
        if round.is_test && round.is_over() && scores(store).iter().all(|line| line.seed != seed) {
            let (test, score) = (self.key.clone(), self.attempt.0.score());
            store.append(&[TestLine { test, seed, score }]);
        }
        store.put(&self.key, &self.attempt, now);
    }
}
