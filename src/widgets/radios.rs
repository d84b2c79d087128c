//! A choice of one among a few, as a row of chips.

use yew::prelude::*;

use crate::store::Setting;

/// One radio for each of a setting's values, in its order.
pub fn radios<S: Setting>(
    legend: AttrValue,
    chosen: S,
    label: impl Fn(S) -> AttrValue,
    on_pick: &Callback<S>,
) -> Html {
    chips(
        legend,
        S::VALUES.iter().map(|&value| (value, label(value))),
        chosen,
        on_pick,
    )
}

/// One radio for each value, with its label.
pub fn chips<T: Copy + PartialEq + 'static>(
    legend: AttrValue,
    values: impl IntoIterator<Item = (T, AttrValue)>,
    chosen: T,
    on_pick: &Callback<T>,
) -> Html {
    let chips = values.into_iter().map(|(value, label)| Chip {
        label,
        is_chosen: value == chosen,
        onchange: on_pick.reform(move |_| value),
    });
    html! { <Radios {legend} chips={chips.collect::<Vec<_>>()} /> }
}

#[derive(PartialEq)]
struct Chip {
    label: AttrValue,
    is_chosen: bool,
    onchange: Callback<Event>,
}

#[derive(Properties, PartialEq)]
struct RadiosProps {
    legend: AttrValue,
    chips: Vec<Chip>,
}

#[component]
fn Radios(props: &RadiosProps) -> Html {
    html! {
        <fieldset class="radios">
            <legend>{ &props.legend }</legend>
            for chip in &props.chips {
                <label>
                    <input type="radio" name={&props.legend} checked={chip.is_chosen}
                        onchange={&chip.onchange} />
                    <span>{ &chip.label }</span>
                </label>
            }
        </fieldset>
    }
}
