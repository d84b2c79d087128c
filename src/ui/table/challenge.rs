//! Challenging a friend to the round just played, and comparing results with one.

use std::cmp::Ordering;

use super::Source;
use crate::browser::page;
use crate::link::{Mark, Route, Shared};
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::widgets::{fact, link_field, share};

fn mark(round: &Round) -> Mark {
    let [count, _] = round.figures();
    Mark {
        won: round.outcome() == Some(Outcome::Won),
        count,
        helped: round.helped(),
    }
}

pub fn invitation(round: &Round) -> Option<El> {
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
        Round::Reverse(_) | Round::Rps(_) => return None,
    };
    let address = page::address_of(&Route::Play(shared.code()).href());
    let label = "A link to this very puzzle. At its end they see how you did.";
    let details = el("details.card.challenge").child(el("summary").text("Challenge a friend"));
    Some(
        details
            .child(link_field("challenge-link", label, &address))
            .child(share(address)),
    )
}

pub fn comparison(source: &Source, round: &Round) -> Option<El> {
    let (theirs, one, many) = match source.shared() {
        Some(&Shared::Hangman { theirs, .. }) => (theirs, "Won with # miss", "Won with # misses"),
        Some(&Shared::HighLow { theirs, .. }) => (theirs, "Won in # guess", "Won in # guesses"),
        _ => return None,
    };
    let row = |who: &str, mark: Mark| {
        let result = if mark.won {
            names::counted(mark.count.into(), one, many)
        } else {
            "Lost".into()
        };
        fact(
            who,
            el("dd")
                .text(result)
                .text(if mark.helped { ", with help" } else { "" }),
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
    let results = el("dl.facts")
        .child(row("You", ours))
        .child(row("Your friend", theirs));
    Some(
        el("div.card.comparison")
            .child(el("h2").text(verdict))
            .child(results),
    )
}
