//! Hearing a word or a name.

use yew::prelude::*;

use crate::browser::speech;
use crate::widgets::hooks::use_elapsed;
use crate::widgets::words::use_words;

/// A dictation waits this long for the browser's list of voices, before it shows its word.
const WAIT_FOR_VOICES_MS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Awaited,
    /// It speaks this language.
    Ready(&'static str),
    /// One may still come.
    Missing,
}

#[hook]
pub fn use_voice(language: &'static str) -> Voice {
    let changed = use_force_update();
    use_effect_with((), move |()| {
        // The list may have come since the render.
        changed.force_update();
        let listener = speech::on_voices(move || changed.force_update());
        move || drop(listener)
    });
    let has_waited = use_elapsed(Some(0), WAIT_FOR_VOICES_MS);
    match speech::can_speak(language) {
        true => Voice::Ready(language),
        false if !has_waited && speech::may_be_loading() => Voice::Awaited,
        false => Voice::Missing,
    }
}

#[derive(Properties, PartialEq)]
pub struct SpeakProps {
    pub text: AttrValue,
    pub language: &'static str,
    /// It is the question itself, so it is large and speaks without being pressed.
    #[prop_or_default]
    pub is_dictation: bool,
    #[prop_or_default]
    pub on_speak: Callback<()>,
}

#[component]
pub fn Speak(props: &SpeakProps) -> Html {
    let words = use_words();
    let say = use_callback(
        (props.text.clone(), props.language),
        |(), (text, language)| speech::say(text, language),
    );
    use_effect_with((props.is_dictation, say.clone()), |(is_dictation, say)| {
        if *is_dictation {
            say.emit(());
        }
        speech::stop
    });
    let on_speak = props.on_speak.clone();
    html! {
        <button class={classes!("button", "speak", if props.is_dictation { "large" } else { "small" })}
            type="button" data-testid="speak" onclick={move |_| { say.emit(()); on_speak.emit(()) }}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M3 9v6h4l5 4V5L7 9zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12" />
            </svg>
            { words.learn_speak() }
        </button>
    }
}
