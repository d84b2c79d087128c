//! Facts and numbers with their labels, and bars that repeat them as a picture.

use yew::prelude::*;

use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct FactProps {
    pub term: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// The value's handle for tests.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub children: Html,
}

/// A term and its value, for a `dl`.
#[component]
pub fn Fact(props: &FactProps) -> Html {
    html! {
        <div class={props.class}>
            <dt>{ &props.term }</dt>
            <dd data-testid={&props.id}>{ props.children.clone() }</dd>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub term: AttrValue,
    pub value: u32,
}

/// A headline number, for a `dl`.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let words = use_words();
    html! { <Fact term={&props.term}>{ words.digits(props.value) }</Fact> }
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
}

/// One row of a chart, for a `ul.bars`. The text says all that the bar shows.
#[component]
pub fn Bar(
    &BarProps {
        ref label,
        value,
        most,
    }: &BarProps,
) -> Html {
    let words = use_words();
    html! {
        <li>
            <span>{ label }</span>
            { " " }
            <Progress {value} {most} />
            <b>{ words.digits(value) }</b>
        </li>
    }
}
