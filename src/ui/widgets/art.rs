//! A decorative picture from `assets/art.svg`, which the page holds.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ArtProps {
    pub class: &'static str,
    /// The picture's `id`.
    pub name: AttrValue,
}

#[component]
pub fn Art(props: &ArtProps) -> Html {
    html! {
        <svg class={props.class} aria-hidden="true">
            <use href={format!("#{}", props.name)} />
        </svg>
    }
}
