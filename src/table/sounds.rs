//! Plays each move's sound and vibration, for those who have turned them on.

use yew::prelude::*;

use crate::browser::{page, sound};
use crate::store::{Sound, Vibration};
use crate::widgets::cue::Cue;
use crate::widgets::store::use_store;

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct MoveSound {
    pub cue: Cue,
    pub suspense_ms: u32,
    /// Counts the moves, so that the same sound twice in a row is played twice.
    pub step: u32,
}

#[component]
pub fn Sounds(props: &MoveSound) -> Html {
    let store = use_store();
    use_effect_with(*props, move |last| {
        let wait_ms = if page::prefers_reduced_motion() {
            0
        } else {
            last.suspense_ms
        };
        if store.settings.get::<Sound>().0 {
            sound::play(&last.cue.notes(wait_ms));
        }
        if store.settings.get::<Vibration>().0 {
            sound::vibrate(&last.cue.pulses(wait_ms));
        }
    });
    html! {}
}
