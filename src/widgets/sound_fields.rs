//! The switches for sound and vibration. Turning one on plays a sample.

use yew::prelude::*;

use super::radios;
use crate::browser::sound;
use crate::store::{Sound, Vibration};
use crate::widgets::cue::Cue;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[component]
pub fn SoundFields() -> Html {
    let (store, words) = (use_store(), use_words());
    let on_sound = store.on_choose().reform(|chosen: Sound| {
        if chosen.0 {
            sound::play(&Cue::Hit.notes(0));
        }
        chosen
    });
    let on_vibration = store.on_choose().reform(|chosen: Vibration| {
        if chosen.0 {
            sound::vibrate(&Cue::Miss.pulses(0));
        }
        chosen
    });
    let (sound, vibration) = (store.settings.get(), store.settings.get());
    let (sound_name, vibration_name) = (
        |Sound(is_on)| words.switch(is_on),
        |Vibration(is_on)| words.switch(is_on),
    );
    html! {
        <div class="switches">
            { radios(words.sound_setting(), sound, sound_name, &on_sound) }
            if sound::can_vibrate() {
                { radios(words.vibration_setting(), vibration, vibration_name, &on_vibration) }
            }
        </div>
    }
}
