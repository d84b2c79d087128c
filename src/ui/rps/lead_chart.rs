//! The lead, throw by throw. The tally beside it gives the figures.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match};
use crate::ui::words::Words;

/// Only for a match of a fixed number of throws.
pub fn lead_chart(contest: &Match, words: &Words) -> Html {
    let Length::Throws(length @ 2..) = contest.progress().length else {
        return html! {};
    };
    let (mut line, mut lead, mut reach) = (String::from("M0 0"), 0_i32, 4);
    for exchange in contest.exchanges() {
        let (step, change) = match exchange.outcome() {
            Outcome::Won => ("l1-1", 1),
            Outcome::Lost => ("l1 1", -1),
            Outcome::Tied => ("h1", 0),
        };
        line += step;
        lead += change;
        reach = reach.max(lead.abs());
    }
    let label = match lead {
        0 => words.lead_level(),
        1.. => words.lead_ours(lead),
        ..0 => words.lead_theirs(-lead),
    };
    html! {
        <svg class="lead" role="img" aria-label={label} preserveAspectRatio="none"
            viewBox={format!("0 {} {length} {}", -reach, 2 * reach)}>
            <path class="area" d={format!("{line}V0z")} />
            <path class="level" d="M0 0h100" />
            <path class="line" d={line} />
        </svg>
    }
}
