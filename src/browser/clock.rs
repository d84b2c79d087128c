//! The device's time and date.

use js_sys::Date;

use crate::rules::daily::Day;

/// A day of lessons ends at this hour of the next morning, so that it has had a night's sleep.
const STUDY_DAY_TURNS_AT: u32 = 4;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// Milliseconds since the page opened, whatever happens to the clock. It wraps round after 49 days.
pub fn uptime() -> u32 {
    let performance = web_sys::window().and_then(|window| window.performance());
    performance.map_or(0, |performance| performance.now() as u64 as u32)
}

/// The local calendar date, so clock changes and travel need no arithmetic of ours.
pub fn today() -> Day {
    let now = Date::new_0();
    Day::from_date(
        now.get_full_year() as i32,
        now.get_month() + 1,
        now.get_date(),
    )
}

/// The date that lessons count as today.
pub fn study_day() -> Day {
    today().plus(-i32::from(Date::new_0().get_hours() < STUDY_DAY_TURNS_AT))
}

/// Milliseconds until the next local midnight.
pub fn until_midnight() -> u32 {
    let now = Date::new_0();
    let midnight = Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    (midnight.get_time() - now.get_time()) as u32
}

/// Milliseconds until just after midnight, so that a timer wakes on the new date.
pub fn until_tomorrow() -> u32 {
    until_midnight().clamp(500, 90_000_000) + 50
}
