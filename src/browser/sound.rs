//! Synthesised notes, and vibration. A device that has neither stays still and silent.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

use super::focus;

const LOUDNESS: f32 = 0.18;
/// Audio is suspended after this long, to save the battery. No tune lasts as long.
const SUSPEND_AFTER_MS: u32 = 3_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = vibrate)]
    static VIBRATE: JsValue;

    #[wasm_bindgen(js_namespace = navigator, js_name = vibrate, catch)]
    fn start_vibration(pattern: &js_sys::Array) -> Result<bool, JsValue>;
}

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    static SUSPENSION: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    /// From the start of the tune.
    pub starts_ms: u32,
    pub lasts_ms: u32,
}

pub fn play(notes: &[Note]) {
    if let Some(context) = CONTEXT.with(Clone::clone) {
        _ = context.resume();
        for &note in notes {
            _ = play_note(&context, note);
        }
        let suspension = Timeout::new(SUSPEND_AFTER_MS, move || _ = context.suspend());
        SUSPENSION.set(Some(suspension));
    }
}

/// Plays a note like a xylophone's: it rises quickly, to avoid a click, and fades slowly.
fn play_note(context: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(note.starts_ms) / 1000.0;
    let end = start + f64::from(note.lasts_ms) / 1000.0;
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(note.hertz);
    volume
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(LOUDNESS, start + 0.008)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

/// Chrome on a computer has the function too, and nothing that shakes.
pub fn can_vibrate() -> bool {
    VIBRATE.with(JsValue::is_function) && focus::is_touch_screen()
}

/// Milliseconds on and off, in turn.
pub fn vibrate(pattern: &[u32]) {
    _ = start_vibration(&pattern.iter().copied().map(JsValue::from).collect());
}
