//! The date that lessons count as today.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;
use crate::rules::daily::Day;
use crate::widgets::hooks::use_listener;

const LOOK_EVERY_MS: u32 = 60_000;

/// It follows the clock, even one that was changed or asleep.
#[hook]
pub fn use_study_day() -> Day {
    let day = use_state_eq(clock::study_day);
    let look = use_callback(day.setter(), |(), day| day.set(clock::study_day()));
    use_listener("visibilitychange", look.reform(drop));
    use_listener("pageshow", look.reform(drop));
    use_effect_with((), move |()| {
        let timer = Interval::new(LOOK_EVERY_MS, move || look.emit(()));
        move || drop(timer)
    });
    *day
}
