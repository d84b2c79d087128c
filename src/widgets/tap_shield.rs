//! Catches the second half of a double tap, which would land on whatever the first tap revealed.
//!
//! It is an unseen patch under the finger. So the tap reaches nothing at all: it presses no
//! button, moves no focus and opens no keyboard. Taps elsewhere, and keys, go through at once.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::taps::{self, Patch};
use crate::widgets::hooks::use_listener;

/// A slow double tap takes 350 ms.
const LASTS_MS: u32 = 450;

thread_local! {
    /// A dialog that the tap has only just brought starts its own shield from this.
    static PRESENT: Cell<Option<Patch>> = const { Cell::new(None) };
}

#[component]
pub fn TapShield() -> Html {
    let patch = use_state(|| PRESENT.get());
    let setter = patch.setter();
    let on_click = Callback::from(move |click| {
        if let Some(tapped) = taps::patch_after(&click) {
            PRESENT.set(Some(tapped));
            setter.set(Some(tapped));
        }
    });
    use_listener("click", on_click);

    let setter = patch.setter();
    use_effect_with(*patch, |patch| {
        let lift = move || {
            PRESENT.set(None);
            setter.set(None);
        };
        let wait = patch.map(|_| Timeout::new(LASTS_MS, lift));
        move || drop(wait)
    });

    html! {
        if let Some(patch) = *patch {
            <svg class="shield" aria-hidden="true">
                <rect x={pixels(patch.left)} y={pixels(patch.top)}
                    width={pixels(patch.width)} height={pixels(patch.height)} />
            </svg>
        }
    }
}

fn pixels(length: f64) -> String {
    (length.round() as i32).to_string()
}
