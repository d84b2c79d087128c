//! A drop-down list.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    /// For its label, and its handle for tests.
    pub id: &'static str,
    /// Each value, with its name.
    pub options: Vec<(AttrValue, AttrValue)>,
    pub value: AttrValue,
    pub on_pick: Callback<String>,
    /// Each name is in the language that its value is the tag of.
    #[prop_or_default]
    pub are_languages: bool,
    /// The id of a note on it.
    #[prop_or_default]
    pub described_by: Option<&'static str>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let field = use_node_ref();
    // A `select` that has been used no longer follows its options' attributes.
    let (node, value) = (field.clone(), props.value.clone());
    use_effect(move || {
        if let Some(field) = node.cast::<HtmlSelectElement>() {
            field.set_value(&value);
        }
    });
    let onchange = props
        .on_pick
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={field} id={props.id} data-testid={props.id} aria-describedby={props.described_by} {onchange}>
            for (value, name) in &props.options {
                <option key={value.as_str()} {value} selected={*value == props.value}
                    lang={props.are_languages.then(|| value.clone())}
                    translate={props.are_languages.then_some("no")}>{ name }</option>
            }
        </select>
    }
}
