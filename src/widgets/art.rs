//! A decorative picture from `assets/art.svg`, which is inlined in the page.

use yew::prelude::*;

use crate::rules::outcome::Outcome;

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

/// The picture over the end of a round: confetti for a win, and a little rain for a loss.
pub fn weather(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Won => Some("confetti"),
        Outcome::Lost => Some("drizzle"),
        Outcome::Tied => None,
    }
}
