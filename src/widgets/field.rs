//! Text fields.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::focus;
use crate::rules::sets::MAX_NAME;

/// The text of the `input` that the event came from.
pub fn typed_text(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Properties, PartialEq)]
pub struct LinkFieldProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub address: AttrValue,
}

/// A read-only field with a link, which a click selects for copying.
#[component]
pub fn LinkField(props: &LinkFieldProps) -> Html {
    let field = use_node_ref();
    let onclick = use_callback(field.clone(), |_, field| focus::select_text(field));
    html! {
        <label class="field" {onclick}>
            { &props.label }
            <input ref={field} type="text" id={props.id} data-testid={props.id}
                autocomplete="off" readonly=true value={&props.address} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct PersonFieldProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_type: Callback<String>,
}

/// A field for a person's name, which will go into a link.
#[component]
pub fn PersonField(props: &PersonFieldProps) -> Html {
    html! {
        <label class="field">
            { &props.label }
            <input type="text" id={props.id} data-testid={props.id} maxlength={MAX_NAME.to_string()}
                autocomplete="off" autocapitalize="words" spellcheck="false" value={&props.value}
                oninput={props.on_type.reform(|event| typed_text(&event))} />
        </label>
    }
}
