//! Facts and numbers with their labels, and bars that repeat them as a picture.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct FactProps {
    pub term: AttrValue,
    /// The value's `data-testid`.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub children: Html,
}

/// A term and its value, for a `dl`.
#[component]
pub fn Fact(props: &FactProps) -> Html {
    html! {
        <div>
            <dt>{ &props.term }</dt>
            <dd data-testid={&props.id}>{ props.children.clone() }</dd>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub term: AttrValue,
    pub value: u32,
    /// The value's `data-testid`.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

/// A headline number, for a `dl`.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let words = use_words();
    html! { <Fact term={&props.term} id={&props.id}>{ words.digits(props.value) }</Fact> }
}

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub value: u32,
    pub most: u32,
}

#[component]
pub fn Progress(props: &ProgressProps) -> Html {
    html! {
        <progress aria-hidden="true" max={props.most.max(1).to_string()}
            value={props.value.to_string()} />
    }
}

#[derive(Properties, PartialEq)]
pub struct BarProps {
    pub label: AttrValue,
    pub value: u32,
    pub most: u32,
    /// The outcome of the rounds that the bar counts, which gives the bar its colour.
    #[prop_or_default]
    pub outcome: Option<Outcome>,
}

/// One row of a chart, for a `ul.bars`. The text says all that the bar shows.
#[component]
pub fn Bar(
    &BarProps {
        ref label,
        value,
        most,
        outcome,
    }: &BarProps,
) -> Html {
    let words = use_words();
    html! {
        <li class={outcome.map(Outcome::key)}>
            <span>{ label }</span>
            { " " }
            <Progress {value} {most} />
            <b>{ words.digits(value) }</b>
        </li>
    }
}
