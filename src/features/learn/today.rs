//! Today's lesson as other pages see it, worked out from the stored answers.

use super::saved::{OpenLesson, answers, plan};
use crate::rules::daily::Day;
use crate::rules::learn::{Knowledge, Session};
use crate::store::Store;

/// What the player knows, and what is left of the day's lesson.
pub fn today(store: &Store, day: Day) -> (Knowledge, Session) {
    let knowledge = Knowledge::of(&answers(store), day);
    let session = Session::of(
        &knowledge,
        plan(store.settings()),
        OpenLesson::of(store, day).extra(),
    );
    (knowledge, session)
}
