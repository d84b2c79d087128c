//! The guesses so far, each with its answer.

use yew::prelude::*;

use crate::widgets::words::use_words;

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
    /// Leaves the answers to their arrows, so that there is room for a result.
    pub is_brief: bool,
}

#[component]
pub fn Chips(props: &ChipsProps) -> Html {
    let words = use_words();
    html! {
        <ol class="guesses" aria-label={&props.label} data-testid="guesses">
            for chip in &props.chips {
                <li key={chip.key} class={chip.class}>
                    <b translate="no">{ words.digits(chip.number) }</b>{ " " }
                    <span class={props.is_brief.then_some("spoken")}>{ &chip.told }</span>
                </li>
            }
        </ol>
    }
}
