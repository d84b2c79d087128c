//! The lead, throw by throw. The tally beside it gives the figures.

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match};
use crate::ui::markup::{El, el};

pub fn view(contest: &Match) -> Option<El> {
    let Length::Throws(length @ 2..) = contest.progress().length else {
        return None;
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
    let chart = el("svg.lead")
        .attr("role", "img")
        .label(label)
        .attr("preserveAspectRatio", "none")
        .attr("viewBox", format!("0 {} {length} {}", -reach, 2 * reach))
        .child(el("path.area").attr("d", format!("{line}V0z")))
        .child(el("path.level").attr("d", "M0 0h100"))
        .child(el("path.line").attr("d", line));
    Some(chart)
}
