//! A drop-down list.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    /// The `id` that a label points to. It is also the `data-testid`.
    pub id: AttrValue,
    /// Each value, with its name.
    pub options: Vec<(AttrValue, AttrValue)>,
    pub value: AttrValue,
    pub on_pick: Callback<String>,
    /// Each value is a language tag, and its name is written in that language.
    #[prop_or_default]
    pub are_languages: bool,
    /// The id of a note that describes the list.
    #[prop_or_default]
    pub described_by: Option<&'static str>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let field = use_node_ref();
    // Once the player has used a `select`, it ignores `selected`, so set its value by hand.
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
        <select ref={field} id={&props.id} data-testid={&props.id}
            aria-describedby={props.described_by} {onchange}>
            for (value, name) in &props.options {
                <option key={value.as_str()} {value} selected={*value == props.value}
                    lang={props.are_languages.then(|| value.clone())}
                    translate={props.are_languages.then_some("no")}>{ name }</option>
            }
        </select>
    }
}
