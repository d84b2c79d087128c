//! Speaking with the device's own voices. A voice on a server would be sent the words, so none is used.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// A little slower than usual, for somebody who is spelling along.
const RATE: f32 = 0.85;

/// Some in-app browsers have none.
fn synthesis() -> Option<SpeechSynthesis> {
    let synthesis = web_sys::window()?.speech_synthesis().ok()?;
    synthesis.is_object().then_some(synthesis)
}

/// Whether voices may be on their way. A browser lists none until it has asked the system.
pub fn may_be_loading() -> bool {
    synthesis().is_some_and(|synthesis| synthesis.get_voices().length() == 0)
}

/// Calls back whenever the list of voices changes, until the result is dropped.
pub fn on_voices(on_change: impl Fn() + 'static) -> Option<EventListener> {
    let synthesis = synthesis()?;
    Some(EventListener::new(&synthesis, "voiceschanged", move |_| {
        on_change()
    }))
}

pub fn can_speak(language: &str) -> bool {
    voice(language).is_some()
}

/// A voice for a language such as `pt`. That of the player's own region comes first, and then the
/// system's choice.
fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let own = web_sys::window()?
        .navigator()
        .language()
        .unwrap_or_default();
    let mut best = None;
    for voice in synthesis()?.get_voices() {
        let voice: SpeechSynthesisVoice = voice.unchecked_into();
        // Android writes `pt_BR`. Voices for Norwegian are listed as Bokmål.
        let tag = voice.lang().replace('_', "-");
        let spoken = tag.split('-').next().unwrap_or_default();
        let fits = spoken == language || (spoken, language) == ("nb", "no");
        let rank = (tag == own, voice.default());
        if fits && voice.local_service() && best.as_ref().is_none_or(|&(best, _)| rank > best) {
            best = Some((rank, voice));
        }
    }
    best.map(|(_, voice)| voice)
}

/// Stops whatever is being said, and says this.
pub fn say(text: &str, language: &str) {
    stop();
    if let (Some(synthesis), Some(voice)) = (synthesis(), voice(language))
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text)
    {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        utterance.set_rate(RATE);
        synthesis.speak(&utterance);
    }
}

pub fn stop() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
