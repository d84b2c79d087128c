//! A round's trail has a mark for each step: pictures on the page, and emoji in shared text. It
//! always stands beside a sentence that tells the result.

use yew::prelude::*;

use crate::rules::trail::{Step, Trail};
use crate::widgets::Art;

pub fn trail(trail: Trail) -> Html {
    html! {
        if !trail.is_empty() {
            <span class="steps">
                for (name, _) in trail.steps().map(looks) {
                    <Art class={name} {name} />
                }
            </span>
        }
    }
}

pub fn trail_as_text(trail: Trail) -> String {
    trail.steps().map(|step| looks(step).1).collect()
}

/// A step's picture in `assets/art.svg`, and its emoji.
fn looks(step: Step) -> (&'static str, &'static str) {
    match step {
        Step::Hit => ("step-hit", "🟩"),
        Step::Miss => ("step-miss", "❌"),
        Step::Even => ("step-even", "➖"),
        Step::Guess => ("step-guess", "🔷"),
        Step::Help => ("step-help", "💡"),
        Step::Found => ("step-found", "🎯"),
        Step::GaveUp => ("step-gave-up", "🏳️"),
    }
}
