//! Today's lesson as other pages see it, worked out from the stored answers.

use super::saved::{NextLesson, OpenLesson, answers, plan};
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

/// Brings the menu's mark into line with answers that came from elsewhere.
pub fn renew_due_day(store: &mut Store, day: Day, now: u64) {
    let (knowledge, session) = today(store, day);
    let due = session.next_due(&knowledge, plan(store.settings()));
    store.put("", &NextLesson { due }, now);
}
