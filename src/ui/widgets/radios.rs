//! A choice of one among a few, as a row of chips.

use yew::prelude::*;

use crate::store::Setting;
use crate::ui::markup::{El, el};
use crate::ui::store_handle::StoreHandle;

pub fn radios(
    legend: &'static str,
    labels: &[&str],
    chosen: usize,
    on_pick: &Callback<usize>,
) -> El {
    let mut group = el("fieldset.radios").child(el("legend").text(legend));
    for (place, &label) in labels.iter().enumerate() {
        let onchange = on_pick.reform(move |_| place);
        let input = El::from(html! { <input type="radio" checked={place == chosen} {onchange} /> });
        group = group.child(
            el("label")
                .child(input.attr("name", legend))
                .child(el("span").text(label)),
        );
    }
    group
}

/// Radios that show and change a stored setting. `labels` follow the order of its values.
pub fn setting<S: Setting>(store: &StoreHandle, legend: &'static str, labels: &[&str]) -> El {
    stored(store, S::KEY, S::NAMES, S::DEFAULT, legend, labels)
}

fn stored(
    store: &StoreHandle,
    key: &'static str,
    names: &'static [&str],
    default: usize,
    legend: &'static str,
    labels: &[&str],
) -> El {
    let chosen = store.read().chosen(key, names).unwrap_or(default);
    let store = store.clone();
    radios(
        legend,
        labels,
        chosen,
        &Callback::from(move |place| store.write().choose(key, names, place)),
    )
}
