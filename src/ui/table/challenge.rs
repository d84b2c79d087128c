//! Challenging a friend to the round just played, and comparing results with one.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::link::{Link, Mark, Route, Shared};
use crate::rules::outcome::Outcome;
use crate::store::Record;
use crate::ui::widgets::{Fact, LinkPanel};
use crate::ui::words::{Words, use_words};

/// A result, as a link carries it.
pub fn mark(result: &Record) -> Mark {
    Mark {
        won: result.outcome == Outcome::Won,
        count: result.figures[0],
        helped: result.helped,
    }
}

#[derive(Properties, PartialEq)]
pub struct InvitationProps {
    pub challenge: Shared,
}

#[component]
pub fn Invitation(props: &InvitationProps) -> Html {
    let words = use_words();
    let route = Route::Play(Link::new(props.challenge.clone()).code);
    html! {
        <details class="card challenge">
            <summary>{ words.challenge_a_friend() }</summary>
            <LinkPanel id="challenge-link" label={words.challenge_link()} {route}
                title={words.challenge_a_friend()} />
        </details>
    }
}

/// Nothing, unless the link is a challenge.
pub fn comparison(link: &Shared, result: &Record, words: &Words) -> Html {
    let (Shared::Hangman { theirs, .. } | Shared::HighLow { theirs, .. }) = *link else {
        return html! {};
    };
    let in_words = |mark: Mark| match link {
        _ if !mark.won => words.challenge_lost(mark.helped),
        Shared::HighLow { .. } => words.challenge_won_in_guesses(mark.count, mark.helped),
        Shared::Hangman { .. } | Shared::Words(_) => {
            words.challenge_won_with_misses(mark.count, mark.helped)
        }
    };
    let ours = mark(result);
    let verdict = match rank(ours).cmp(&rank(theirs)) {
        Ordering::Less => words.challenge_ahead(),
        Ordering::Equal => words.challenge_level(),
        Ordering::Greater => words.challenge_behind(),
    };
    html! {
        <div class="card comparison">
            <h2>{ verdict }</h2>
            <dl class="facts">
                <Fact term={words.you()}>{ in_words(ours) }</Fact>
                <Fact term={words.your_friend()}>{ in_words(theirs) }</Fact>
            </dl>
        </div>
    }
}

/// Lower is better: a win, then fewer misses or guesses, then no help.
fn rank(mark: Mark) -> u32 {
    if mark.won {
        2 * u32::from(mark.count) + u32::from(mark.helped)
    } else {
        u32::MAX
    }
}
