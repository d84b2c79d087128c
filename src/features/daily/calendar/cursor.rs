//! Where a key takes the calendar's cursor.

use crate::rules::daily::{Day, Month};

/// The day that the key moves to. `None` for a key that the calendar doesn't use.
pub fn moved(cursor: Day, key: &str, has_shift: bool, first_weekday: i32) -> Option<Day> {
    let into_week = (cursor.weekday() - first_weekday).rem_euclid(7);
    let page = if has_shift { 12 } else { 1 };
    let turned = |months| cursor.moved_to(Month(Month::of(cursor).0 + months));
    Some(match key {
        "ArrowLeft" => cursor.plus(-1),
        "ArrowRight" => cursor.plus(1),
        "ArrowUp" => cursor.plus(-7),
        "ArrowDown" => cursor.plus(7),
        "Home" => cursor.plus(-into_week),
        "End" => cursor.plus(6 - into_week),
        "PageUp" => turned(-page),
        "PageDown" => turned(page),
        _ => return None,
    })
}
