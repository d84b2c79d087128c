//! The field for a secret, masked until its setter checks it.
//!
//! It is no password field, and has no name and no form, so that no browser or password manager
//! offers to keep it. Its text is never in the app's state, and goes when the page is left.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::focus;
use crate::ui::hooks::use_listener;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct SecretFieldProps {
    pub field: NodeRef,
    pub label: AttrValue,
    pub is_number: bool,
    pub onkeydown: Callback<KeyboardEvent>,
}

#[component]
pub fn SecretField(props: &SecretFieldProps) -> Html {
    let (words, is_shown) = (use_words(), use_state_eq(|| false));
    let toggle = use_callback(
        (is_shown.clone(), props.field.clone()),
        |_, (is_shown, field)| {
            is_shown.set(!**is_shown);
            focus::move_to(field);
        },
    );
    let mask = use_callback(is_shown.setter(), |_, is_shown| is_shown.set(false));
    let forget = use_callback(props.field.clone(), |_, field| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value("");
        }
    });
    use_listener("visibilitychange", mask);
    use_listener("pagehide", forget);

    html! {
        <div class="field">
            <label for="hidden-text">{ &props.label }</label>
            <div class="entry">
                <input ref={&props.field} type="text" id="hidden-text" data-testid="secret"
                    class={(!*is_shown).then_some("masked")} aria-describedby="feedback"
                    inputmode={props.is_number.then_some("numeric")} enterkeyhint="done"
                    autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                    writingsuggestions="false" data-op-ignore="" data-lpignore="true"
                    data-bwignore="" data-form-type="other" onkeydown={&props.onkeydown} />
                <button class="button" type="button" data-testid="show-secret" onclick={toggle}>
                    { words.secret_toggle(*is_shown) }
                </button>
            </div>
        </div>
    }
}
