//! The guard against stray taps: a new screen sleeps, by the rule in `rules/rhythm.rs`.
//!
//! A sleeping screen is covered by an unseen shield, and ignores Enter and Space. Tab wakes it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::use_listener;
use crate::browser::{clock, presses};
use crate::rules::rhythm::{Rhythm, Sleep};

#[derive(Properties, PartialEq)]
pub struct GuardProps {
    /// The screen tells the player something, so even a second press mustn't skip it.
    #[prop_or_default]
    pub must_be_seen: bool,
    /// The presses that led to the screen. Give them if the guard may mount later than its screen.
    #[prop_or_else(presses::rhythm)]
    pub rhythm: Rhythm,
}

/// Mount it with the screen that it guards.
#[component]
pub fn Guard(props: &GuardProps) -> Html {
    shield(use_sleep(props.rhythm, props.must_be_seen))
}

/// [`Guard`] in two halves, for a screen that shows that it is asleep. Once awake, it stays so.
#[hook]
pub fn use_sleep(rhythm: Rhythm, must_be_seen: bool) -> bool {
    let sleep = use_state_eq(|| Sleep::begin(rhythm, must_be_seen, clock::uptime()));
    use_effect_with((), |()| presses::forget());
    let waker = sleep.setter();
    use_effect_with(*sleep, |sleep| {
        let left = sleep.map(|sleep| sleep.left(clock::uptime()));
        let alarm = left.map(|left| Timeout::new(left, move || waker.set(None)));
        move || drop(alarm)
    });

    let is_asleep = sleep.is_some();
    let on_press = Callback::from(move |press: Event| {
        let Some(asleep) = *sleep else { return };
        if presses::presses_a_control(&press) {
            press.prevent_default();
        }
        sleep.set((!presses::is_tab(&press)).then(|| asleep.with_press(clock::uptime())));
    });
    use_listener("pointerdown", on_press.clone());
    use_listener("keydown", on_press);
    is_asleep
}

pub fn shield(is_asleep: bool) -> Html {
    html! {
        if is_asleep {
            <div class="shield whole" data-asleep="" />
        }
    }
}
