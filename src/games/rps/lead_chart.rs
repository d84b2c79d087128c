//! The lead, throw by throw. The tally beside it gives the figures.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match};
use crate::widgets::words::Words;

/// Draws nothing unless the match has a fixed number of throws.
pub fn lead_chart(contest: &Match, words: &Words) -> Html {
    let Length::Throws(length @ 2..) = contest.progress().length else {
        return html! {};
    };
    // Up means that the player leads. The areas fill the line's parts above and below zero.
    let [mut line, mut ours, mut theirs] = ["M0 0"; 3].map(String::from);
    let (mut lead, mut reach) = (0_i32, 4);
    for (throws, exchange) in (1..).zip(contest.exchanges()) {
        lead += match exchange.outcome() {
            Outcome::Won => 1,
            Outcome::Lost => -1,
            Outcome::Tied => 0,
        };
        reach = reach.max(lead.abs());
        for (path, height) in [
            (&mut line, lead),
            (&mut ours, lead.max(0)),
            (&mut theirs, lead.min(0)),
        ] {
            *path += &format!("L{throws} {}", -height);
        }
    }
    let label = match lead {
        0 => words.lead_tied(),
        1.. => words.lead_ours(lead),
        ..0 => words.lead_theirs(-lead),
    };
    html! {
        <div class="lead" role="img" aria-label={label}>
            <p><span>{ words.lead_side_ours() }</span><span>{ words.lead_side_theirs() }</span></p>
            <svg preserveAspectRatio="none" viewBox={format!("0 {} {length} {}", -reach, 2 * reach)}>
                <path class="ours" d={ours + "V0z"} />
                <path class="theirs" d={theirs + "V0z"} />
                <path class="level" d="M0 0h100" />
                <path class="line" d={line} />
            </svg>
        </div>
    }
}
