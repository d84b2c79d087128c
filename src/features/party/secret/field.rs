//! The field for a secret. It holds only dots, unless the setter asks to see the text.
//!
//! It is no password field, and has no name and no form, so that no browser or password manager
//! offers to keep it. Masking by style alone would leave the text for a screen reader to say.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::mask::{masked, unmasked};
use crate::browser::{focus, keys};
use crate::rules::alphabet::Alphabet;
use crate::widgets::TypingKeys;
use crate::widgets::hooks::use_listener;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct SecretFieldProps {
    pub field: NodeRef,
    /// Kept up to date as it is typed, and never rendered.
    pub secret: Rc<RefCell<String>>,
    pub label: AttrValue,
    pub is_number: bool,
    /// Shows this alphabet's keys, in place of the device's own keyboard.
    pub own_keys: Option<Alphabet>,
    pub onkeydown: Callback<KeyboardEvent>,
}

#[component]
pub fn SecretField(props: &SecretFieldProps) -> Html {
    let (words, is_shown) = (use_words(), use_state_eq(|| false));
    let handles = (props.field.clone(), props.secret.clone(), *is_shown);
    let take_in = use_callback(handles.clone(), |(), (field, secret, is_shown)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            take_in(&field, &mut secret.borrow_mut(), *is_shown);
        }
    });
    // Leave the field alone while an input method composes a letter. CSS hides it meanwhile.
    let oninput = use_callback(take_in.clone(), |input: InputEvent, take_in| {
        if !input.is_composing() {
            take_in.emit(());
        }
    });
    use_listener("compositionend", take_in.reform(drop));
    use_effect_with(handles.clone(), |(field, secret, is_shown)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            let secret = secret.borrow();
            field.set_value(&if *is_shown {
                secret.clone()
            } else {
                masked(&secret)
            });
        }
    });

    let inputs = (
        props.field.clone(),
        take_in.clone(),
        props.onkeydown.clone(),
        props.is_number,
    );
    let onkeydown = use_callback(
        inputs,
        |press: KeyboardEvent, (field, take_in, other, is_number)| match is_number
            .then(|| keys::type_row_digit(&press, field))
            .flatten()
        {
            Some(_) => take_in.emit(()),
            None => other.emit(press),
        },
    );
    let on_key = use_callback(
        (props.field.clone(), take_in),
        |key: Option<char>, (field, take_in)| {
            focus::type_into(field, &String::from_iter(key));
            focus::show_end(field);
            take_in.emit(());
        },
    );
    let toggle = use_callback(
        (is_shown.clone(), props.field.clone()),
        |_, (is_shown, field)| {
            is_shown.set(!**is_shown);
            focus::move_to(field);
        },
    );
    let mask = use_callback(is_shown.setter(), |_, is_shown| is_shown.set(false));
    // Back can restore the page from the browser's cache, so clear the secret on leaving.
    let forget = use_callback(handles, |_, (field, secret, _)| {
        secret.take();
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value("");
        }
    });
    use_listener("visibilitychange", mask);
    use_listener("pagehide", forget);

    let inputmode = (props.own_keys.map(|_| "none")).or(props.is_number.then_some("numeric"));
    html! {
        <>
            <div class="field">
                <label for="hidden-text">{ &props.label }</label>
                <div class="entry">
                    <input ref={&props.field} type="text" id="hidden-text" data-testid="secret"
                        class={(!*is_shown).then_some("masked")} aria-describedby="feedback"
                        {inputmode} enterkeyhint="done"
                        autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                        writingsuggestions="false" data-op-ignore="" data-lpignore="true"
                        data-bwignore="" data-form-type="other" {oninput} {onkeydown} />
                    <button class="button" type="button" data-testid="show-secret" onclick={toggle}>
                        { words.secret_toggle(*is_shown) }
                    </button>
                </div>
            </div>
            if let Some(alphabet) = props.own_keys {
                <TypingKeys keys={Rc::new(Vec::from_iter(alphabet.letters().chain(['-', '\''])))}
                    language={alphabet.language()} {on_key} />
            }
        </>
    }
}

/// Moves what was just typed from the field into the secret.
fn take_in(field: &HtmlInputElement, secret: &mut String, is_shown: bool) {
    let value = field.value();
    if is_shown {
        *secret = value;
        return;
    }
    let end = value.encode_utf16().count();
    let caret = field
        .selection_end()
        .ok()
        .flatten()
        .map_or(end, |caret| caret as usize);
    let after_caret = end.saturating_sub(caret);
    *secret = unmasked(secret, &value, after_caret);
    if value != masked(secret) {
        let caret = secret.chars().count().saturating_sub(after_caret) as u32;
        field.set_value(&masked(secret));
        _ = field.set_selection_range(caret, caret);
    }
}
