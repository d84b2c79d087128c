//! The time until tomorrow's games.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::clock;
use crate::widgets::hooks::use_listener;
use crate::widgets::words::use_words;

const MINUTE_MS: u32 = 60_000;

/// The text changes once a minute, and screen readers don't announce it.
#[component]
pub fn Countdown() -> Html {
    let (words, left) = (use_words(), use_state(|| None::<u32>));
    let look = use_callback(left.setter(), |(), left| {
        left.set(Some(clock::until_midnight()))
    });
    use_listener("visibilitychange", look.reform(drop));
    use_effect_with((*left, look), |(left, look)| {
        let look = look.clone();
        let wait = left.map_or(0, |left| left.saturating_sub(1) % MINUTE_MS + 1);
        let timer = Timeout::new(wait, move || look.emit(()));
        move || drop(timer)
    });

    let text = left.map(|left| match left.div_ceil(MINUTE_MS) {
        minutes @ ..60 => words.daily_next_soon(minutes),
        minutes => words.daily_next((minutes + 30) / 60),
    });
    html! { <p class="countdown" data-testid="countdown">{ text }</p> }
}
