//! The Mind Reader's face. It shows how the last throw went, and nothing of the next.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Match, Opponent};

/// Draws nothing for other opponents.
pub fn face(contest: &Match) -> Html {
    html! {
        if contest.progress().opponent == Opponent::MindReader {
            <svg class="seer" aria-hidden="true" data-testid="face" data-mood={mood(contest)}>
                <use href="#seer" />
                <use href={format!("#seer-{}", mood(contest))} />
            </svg>
        }
    }
}

/// `assets/art.svg` has a picture `seer-MOOD` for each mood.
fn mood(contest: &Match) -> &'static str {
    let last = contest.exchanges().last().map(|last| last.outcome());
    match (contest.outcome(), last) {
        (Some(Outcome::Won), _) => "dazed",
        (Some(Outcome::Lost), _) => "beaming",
        (None, _) if contest.face_up().is_some() => "cross",
        (None, Some(Outcome::Won)) => "startled",
        (None, Some(Outcome::Lost)) => "smug",
        (Some(Outcome::Tied), _) | (None, Some(Outcome::Tied)) => "puzzled",
        (None, None) => "watching",
    }
}
