//! The lead, throw by throw. The tally beside it gives the figures.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match};

pub fn view(contest: &Match) -> Html {
    let Length::Throws(length @ 2..) = contest.progress().length else {
        return Html::default();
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
        0 => "The lead: level".into(),
        1.. => format!("The lead: you are {lead} ahead"),
        _ => format!("The lead: the computer is {} ahead", -lead),
    };
    html! {
        <svg class="lead" role="img" aria-label={label} preserveAspectRatio="none"
            viewBox={format!("0 {} {length} {}", -reach, 2 * reach)}>
            <path class="area" d={[&line, "V0z"].concat()} />
            <path class="level" d="M0 0h100" />
            <path class="line" d={line} />
        </svg>
    }
}
