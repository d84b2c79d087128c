//! The "pass the device" screen. It looks the same whatever the secret is.

use yew::prelude::*;

use crate::widgets::Art;
use crate::widgets::guard::Guard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;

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
    html! {
        <div class="farewell passing">
            <Guard must_be_seen=true />
            <Art class="picture" name="pass" />
            <h2 id="pass-to">{ words.pass_to(&props.name) }</h2>
            <button ref={ready} class="button primary" type="button" data-testid="ready"
                aria-describedby="pass-to" onclick={props.on_ready.reform(drop)}>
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
