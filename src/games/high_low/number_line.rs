//! The numbers that are still possible, on a line. Screen readers and keyboards don't need it: a
//! sentence says the same, and the field does all that a tap does.

use web_sys::Element;
use yew::prelude::*;

use crate::rules::high_low::Possible;
use crate::widgets::words::{Words, use_words};

/// Labels nearer than this, in thousandths of the width, would overlap.
const LABEL_WIDTH: u32 = 75;
const NEEDS_LIE: &str = "needs-lie";

#[derive(Properties, PartialEq)]
pub struct NumberLineProps {
    pub max: u16,
    pub possible: Possible,
    pub guesses: Vec<u16>,
    #[prop_or_default]
    pub on_tap: Option<Callback<u16>>,
}

#[component]
pub fn NumberLine(props: &NumberLineProps) -> Html {
    let (words, line, scale) = (use_words(), use_node_ref(), Scale { max: props.max });
    let onclick = use_callback(
        (line.clone(), scale, props.on_tap.clone()),
        |click: MouseEvent, (line, scale, on_tap)| {
            if let (Some(line), Some(on_tap)) = (line.cast::<Element>(), on_tap) {
                let bounds = line.get_bounding_client_rect();
                on_tap.emit(
                    scale.number_at((f64::from(click.client_x()) - bounds.left()) / bounds.width()),
                );
            }
        },
    );
    let bands = |class, runs: &[(u16, u16)]| -> Html {
        runs.iter()
            .map(|&(low, high)| band(class, scale.start(low), scale.start(high + 1)))
            .collect()
    };

    html! {
        <svg ref={line}
            class={classes!("number-line", props.on_tap.is_some().then_some("tappable"))}
            aria-hidden="true" data-testid="number-line" {onclick}>
            { band("track", 0, 1000) }
            { bands(NEEDS_LIE, &props.possible.needing_lie) }
            { bands("fits", &props.possible.fitting) }
            { for (0..5).map(|quarter| label("scale", "96%", props.max / 4 * quarter, scale, &words)) }
            { marks(&props.guesses, scale, &words) }
        </svg>
    }
}

/// Each number has an equal share of the width. Places are in thousandths of it.
#[derive(Clone, Copy, PartialEq)]
struct Scale {
    max: u16,
}

impl Scale {
    fn count(self) -> u32 {
        u32::from(self.max) + 1
    }

    fn start(self, number: u16) -> u32 {
        1000 * u32::from(number) / self.count()
    }

    fn middle(self, number: u16) -> u32 {
        (1000 * u32::from(number) + 500) / self.count()
    }

    /// `across` runs from 0 to 1.
    fn number_at(self, across: f64) -> u16 {
        ((across * f64::from(self.count())) as u16).min(self.max)
    }
}

/// Draws a line for every guess. Where labels would overlap, only the latest guess gets one.
fn marks(guesses: &[u16], scale: Scale, words: &Words) -> Html {
    let mut labelled: Vec<u32> = Vec::new();
    let mark = |&guess: &u16| {
        let x = scale.middle(guess);
        let has_room = labelled
            .iter()
            .all(|other| other.abs_diff(x) >= LABEL_WIDTH);
        labelled.extend(has_room.then_some(x));
        html! {
            <>
                <line x1={percent(x)} x2={percent(x)} y1="28%" y2="72%" />
                if has_room {
                    { label("guess", "21%", guess, scale, words) }
                }
            </>
        }
    };
    guesses.iter().rev().map(mark).collect()
}

/// Numbers that fit only if an answer was a lie get a thinner band, and not just another colour.
fn band(class: &'static str, from: u32, to: u32) -> Html {
    let (y, height) = if class == NEEDS_LIE {
        ("47%", "12%")
    } else {
        ("39%", "28%")
    };
    html! { <rect {class} x={percent(from)} width={percent((to - from).max(6))} {y} {height} rx="3" /> }
}

fn label(class: &'static str, y: &'static str, number: u16, scale: Scale, words: &Words) -> Html {
    html! { <text {class} x={percent(scale.middle(number))} {y}>{ words.digits(number) }</text> }
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
