//! Numbers with their labels, and bars that repeat them as a picture.

use super::fact;
use crate::ui::markup::{El, el};
use crate::ui::names::number;

/// A headline number, for a `dl`.
pub fn figure(label: &str, value: u32) -> El {
    fact(label, el("dd").text(number(value)))
}

pub fn progress(value: u32, most: u32) -> El {
    el("progress")
        .decorative()
        .attr("max", most.max(1).to_string())
        .attr("value", value.to_string())
}

/// One row of a chart, for a `ul.bars`. The text says all that the bar shows.
pub fn bar(label: &str, value: u32, most: u32) -> El {
    el("li")
        .child(el("span").text(label))
        .text(" ")
        .child(progress(value, most))
        .child(el("b").text(number(value)))
}

/// `body` is a `tbody` of [`table_row`]s.
pub fn table(columns: &[&str], body: El) -> El {
    let heads = columns
        .iter()
        .fold(el("tr"), |row, &column| row.child(el("th").text(column)));
    el("table").child(el("thead").child(heads)).child(body)
}

/// A row with its heading, ready for its cells.
pub fn table_row(heading: &str) -> El {
    el("tr").child(el("th").attr("scope", "row").text(heading))
}
