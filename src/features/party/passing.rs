//! The "pass the device" screen. It looks the same whatever the secret is.

use yew::prelude::*;

use crate::widgets::Art;
use crate::widgets::hooks::{use_autofocus, use_elapsed};
use crate::widgets::words::use_words;

/// The screen ignores taps for this long, so that a double tap can't skip it.
const WAKES_AFTER_MS: u32 = 450;

#[derive(Properties, PartialEq)]
pub struct PassingProps {
    /// Who gets the device.
    pub name: AttrValue,
    pub on_ready: Callback<()>,
    /// Set if the setter may still take the secret back.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
}

#[component]
pub fn Passing(props: &PassingProps) -> Html {
    let (words, ready) = (use_words(), use_autofocus(true));
    let is_awake = use_elapsed(Some(0), WAKES_AFTER_MS);
    html! {
        <div class="farewell passing" data-asleep={(!is_awake).then_some("")}>
            <Art class="picture" name="pass" />
            <h2 id="pass">{ words.pass_to(&props.name) }</h2>
            <button ref={ready} class="button primary" type="button" data-testid="ready"
                aria-describedby="pass" onclick={props.on_ready.reform(drop)}>
                { words.pass_ready() }
            </button>
            if let Some(on_back) = &props.on_back {
                <button class="quiet" type="button" data-testid="unhide" onclick={on_back.reform(drop)}>
                    { words.pass_back() }
                </button>
            }
        </div>
    }
}
