//! What is still possible, as a picture. A sentence beside it says the same, and the field does
//! all that a tap on it does.

use yew::prelude::*;

use crate::browser::events;
use crate::rules::high_low::Possible;
use crate::ui::markup::{El, el};
use crate::ui::widgets::on_some;

/// Labels nearer than this, in thousandths of the width, would overlap.
const LABEL_WIDTH: u32 = 75;
const NEEDS_LIE: &str = "rect.needs-lie";

pub fn view(max: u16, possible: &Possible, guesses: &[u16], on_tap: Option<Callback<u16>>) -> El {
    // Each number has an equal share of the width. This is where one starts, or its middle.
    let count = u32::from(max) + 1;
    let start = |number: u16| 1000 * u32::from(number) / count;
    let middle = |number: u16| (1000 * u32::from(number) + 500) / count;

    let selector = if on_tap.is_some() {
        "svg.number-line.tappable"
    } else {
        "svg.number-line"
    };
    let mut line =
        el(selector)
            .decorative()
            .test_id("number-line")
            .child(band("rect.track", 0, 1000));
    for (selector, runs) in [
        (NEEDS_LIE, &possible.needing_lie),
        ("rect.fits", &possible.fitting),
    ] {
        for &(low, high) in runs {
            line = line.child(band(selector, start(low), start(high + 1)));
        }
    }
    for quarter in 0..5 {
        let number = max / 4 * quarter;
        line = line.child(label("text.scale", middle(number), "96%", number));
    }
    let mut labelled: Vec<u32> = Vec::new();
    for &guess in guesses.iter().rev() {
        let x = middle(guess);
        line = line.child(
            el("line")
                .attr("x1", percent(x))
                .attr("x2", percent(x))
                .attr("y1", "28%")
                .attr("y2", "72%"),
        );
        if labelled
            .iter()
            .all(|other| other.abs_diff(x) >= LABEL_WIDTH)
        {
            labelled.push(x);
            line = line.child(label("text.guess", x, "21%", guess));
        }
    }
    line.onclick(on_some(&on_tap.unwrap_or_default(), move |click| {
        let across = events::thousandths_across(&click, ".number-line")?.clamp(0, 999);
        Some((across as u32 * count / 1000) as u16)
    }))
}

/// Numbers that need the lie get a thinner band, so colour is not their only mark.
fn band(selector: &'static str, from: u32, to: u32) -> El {
    let (y, height) = if selector == NEEDS_LIE {
        ("47%", "12%")
    } else {
        ("39%", "28%")
    };
    el(selector)
        .attr("x", percent(from))
        .attr("width", percent((to - from).max(6)))
        .attr("y", y)
        .attr("height", height)
        .attr("rx", "3")
}

fn label(selector: &'static str, x: u32, y: &str, number: u16) -> El {
    el(selector)
        .attr("x", percent(x))
        .attr("y", y)
        .text(number.to_string())
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
