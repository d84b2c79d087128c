//! Challenging a friend to the round just played, and comparing results with one.

use std::cmp::Ordering;

use yew::prelude::*;

use super::Source;
use crate::browser::page;
use crate::link::{Mark, Route, Shared};
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::ui::names;
use crate::ui::widgets::{Share, element, link_field, text};

fn mark(round: &Round) -> Mark {
    let [count, _] = round.figures();
    Mark {
        won: round.outcome() == Some(Outcome::Won),
        count,
        helped: round.helped(),
    }
}

pub fn invitation(round: &Round) -> Html {
    let theirs = mark(round);
    let shared = match round {
        Round::Hangman(round) => {
            let puzzle = round.puzzle().clone();
            Shared::Hangman {
                answer: puzzle.answer,
                clue: puzzle.clue,
                country: puzzle.code,
                chances: puzzle.chances.count(),
                theirs,
            }
        }
        Round::HighLow(round) => Shared::HighLow {
            puzzle: round.puzzle(),
            theirs,
        },
        Round::Reverse(_) | Round::Rps(_) => return Html::default(),
    };
    let address = page::address_of(&Route::Play(shared.code()).href());
    element(
        "details",
        "card challenge",
        &[
            text("summary", "", "Challenge a friend"),
            link_field(
                "challenge-link",
                "A link to this very puzzle. At its end they see how you did.",
                &address,
            ),
            html! { <Share text={address} /> },
        ],
    )
}

pub fn comparison(source: &Source, round: &Round) -> Html {
    let (theirs, one, many) = match source.shared() {
        Some(&Shared::Hangman { theirs, .. }) => (theirs, "Won with # miss", "Won with # misses"),
        Some(&Shared::HighLow { theirs, .. }) => (theirs, "Won in # guess", "Won in # guesses"),
        _ => return Html::default(),
    };
    let row = |who: &str, mark: Mark| {
        let result = if mark.won {
            names::counted(mark.count.into(), one, many)
        } else {
            "Lost".into()
        };
        element(
            "div",
            "",
            &[
                text("dt", "", who),
                text(
                    "dd",
                    "",
                    &(result + if mark.helped { ", with help" } else { "" }),
                ),
            ],
        )
    };
    // Lower is better: a win, then fewer misses or guesses, then no help.
    let rank = |mark: Mark| {
        if mark.won {
            2 * u32::from(mark.count) + u32::from(mark.helped)
        } else {
            u32::MAX
        }
    };
    let ours = mark(round);
    let verdict = match rank(ours).cmp(&rank(theirs)) {
        Ordering::Less => "You beat your friend!",
        Ordering::Equal => "You and your friend are level.",
        Ordering::Greater => "Your friend takes this one.",
    };
    element(
        "div",
        "card comparison",
        &[
            text("h2", "", verdict),
            element(
                "dl",
                "facts",
                &[row("You", ours), row("Your friend", theirs)],
            ),
        ],
    )
}
