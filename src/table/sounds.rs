//! Plays each move's sound and vibration, for those who have turned them on.

use yew::prelude::*;

use super::Sounding;
use crate::browser::{page, sound};
use crate::widgets::store::use_store;

#[derive(Properties, PartialEq)]
pub struct SoundsProps {
    pub sounding: Sounding,
}

#[component]
pub fn Sounds(props: &SoundsProps) -> Html {
    let settings = use_store().settings;
    use_effect_with(props.sounding, move |sounding| {
        let wait_ms = if page::is_still() {
            0
        } else {
            sounding.suspense_ms
        };
        if settings.sound.0 {
            sound::play(&sounding.cue.notes(wait_ms));
        }
        if settings.vibration.0 {
            sound::vibrate(&sounding.cue.pulses(wait_ms));
        }
    });
    html! {}
}
