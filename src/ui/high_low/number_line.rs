//! What is still possible, as a picture. A sentence beside it says the same, and the field does
//! all that a tap on it does.

use yew::prelude::*;

use crate::browser::events;
use crate::rules::high_low::Possible;
use crate::ui::widgets::on_some;

/// Labels nearer than this, in thousandths of the width, would overlap.
const LABEL_WIDTH: u32 = 75;

pub fn view(max: u16, possible: &Possible, guesses: &[u16], on_tap: Option<Callback<u16>>) -> Html {
    // Each number has an equal share of the width. This is where one starts, or its middle.
    let count = u32::from(max) + 1;
    let start = |number: u16| 1000 * u32::from(number) / count;
    let middle = |number: u16| (1000 * u32::from(number) + 500) / count;

    let mut parts = vec![band("track", 0, 1000)];
    for (class, runs) in [
        ("needs-lie", &possible.needing_lie),
        ("fits", &possible.fitting),
    ] {
        for &(low, high) in runs {
            parts.push(band(class, start(low), start(high + 1)));
        }
    }
    for quarter in 0..=4 {
        let number = max / 4 * quarter;
        parts.push(label("scale", middle(number), "96%", number));
    }
    let mut labelled: Vec<u32> = Vec::new();
    for &guess in guesses.iter().rev() {
        let x = middle(guess);
        parts.push(html! { <line x1={percent(x)} x2={percent(x)} y1="28%" y2="72%" /> });
        if labelled
            .iter()
            .all(|other| other.abs_diff(x) >= LABEL_WIDTH)
        {
            labelled.push(x);
            parts.push(label("guess", x, "21%", guess));
        }
    }

    let class = if on_tap.is_some() {
        "number-line tappable"
    } else {
        "number-line"
    };
    let onclick = on_some(&on_tap.unwrap_or_default(), move |click| {
        let across = events::thousandths_across(&click, ".number-line")?.clamp(0, 999);
        Some((across as u32 * count / 1000) as u16)
    });
    html! { <svg {class} aria-hidden="true" data-testid="number-line" {onclick}>{ for parts }</svg> }
}

/// Numbers that need the lie get a thinner band, so colour is not their only mark.
fn band(class: &'static str, from: u32, to: u32) -> Html {
    let (y, height) = if class == "needs-lie" {
        ("47%", "12%")
    } else {
        ("39%", "28%")
    };
    html! { <rect {class} x={percent(from)} width={percent((to - from).max(6))} {y} {height} rx="3" /> }
}

fn label(class: &'static str, x: u32, y: &'static str, number: u16) -> Html {
    html! { <text {class} x={percent(x)} {y}>{ number.to_string() }</text> }
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
