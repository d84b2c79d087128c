//! The guesses so far, each with its answer.

use yew::prelude::*;

#[derive(PartialEq)]
pub struct Chip {
    /// Stays with it as others come and go, so that only a new one moves.
    pub key: usize,
    pub number: u16,
    pub class: &'static str,
    pub told: AttrValue,
}

#[derive(Properties, PartialEq)]
pub struct ChipsProps {
    pub label: AttrValue,
    pub chips: Vec<Chip>,
}

#[component]
pub fn Chips(props: &ChipsProps) -> Html {
    html! {
        <ol class="guesses" aria-label={&props.label} data-testid="guesses">
            for chip in &props.chips {
                <li key={chip.key} class={chip.class}>
                    <b>{ chip.number }</b>{ " " }{ &chip.told }
                </li>
            }
        </ol>
    }
}
