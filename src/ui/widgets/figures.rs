//! Numbers with their labels, and bars that repeat them as a picture.

use yew::prelude::*;

use super::{element, text};
use crate::ui::names;

/// A row of headline numbers. The first one gets the test handle, if there is one.
pub fn figures(first_id: Option<String>, figures: &[(&str, u32)]) -> Html {
    let mut id = first_id;
    let mut cells = Vec::new();
    for &(label, value) in figures {
        let value = match id.take() {
            Some(id) => html! { <dd data-testid={id}>{ value.to_string() }</dd> },
            None => text("dd", "", &names::number(value)),
        };
        cells.push(element("div", "", &[text("dt", "", label), value]));
    }
    element("dl", "figures", &cells)
}

/// One row of a chart, for a `ul.bars`. The text says all that the bar shows.
pub fn bar(label: &str, value: u32, most: u32, shown: &str) -> Html {
    let bar = html! { <progress aria-hidden="true" max={most.max(1).to_string()} value={value.to_string()} /> };
    element(
        "li",
        "",
        &[
            text("span", "", label),
            " ".into(),
            bar,
            text("b", "", shown),
        ],
    )
}

/// The first cell of each row is its heading.
pub fn table(columns: &[&str], rows: &[Vec<String>]) -> Html {
    let mut heads = Vec::new();
    for column in columns {
        heads.push(text("th", "", column));
    }
    let mut body = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for cell in row {
            cells.push(text(if cells.is_empty() { "th" } else { "td" }, "", cell));
        }
        body.push(element("tr", "", &cells));
    }
    element(
        "table",
        "",
        &[
            element("thead", "", &[element("tr", "", &heads)]),
            element("tbody", "", &body),
        ],
    )
}
