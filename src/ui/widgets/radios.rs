//! A choice of one among a few, as a row of chips.

use yew::prelude::*;

use super::{element, text};
use crate::store::Setting;
use crate::ui::store_handle::StoreHandle;

pub fn radios(
    legend: &'static str,
    labels: &[&str],
    chosen: usize,
    on_pick: &Callback<usize>,
) -> Html {
    let mut children = vec![text("legend", "", legend)];
    for (place, label) in labels.iter().enumerate() {
        let onchange = on_pick.reform(move |_| place);
        let input =
            html! { <input type="radio" name={legend} checked={place == chosen} {onchange} /> };
        children.push(element("label", "", &[input, text("span", "", label)]));
    }
    element("fieldset", "radios", &children)
}

/// Radios that show and change a stored setting. `labels` follow the order of its values.
pub fn setting<S: Setting>(store: &StoreHandle, legend: &'static str, labels: &[&str]) -> Html {
    stored(store, S::KEY, S::NAMES, S::DEFAULT, legend, labels)
}

fn stored(
    store: &StoreHandle,
    key: &'static str,
    names: &'static [&str],
    default: usize,
    legend: &'static str,
    labels: &[&str],
) -> Html {
    let chosen = store.read().chosen(key, names).unwrap_or(default);
    let store = store.clone();
    radios(
        legend,
        labels,
        chosen,
        &Callback::from(move |place| store.write().choose(key, names, place)),
    )
}
