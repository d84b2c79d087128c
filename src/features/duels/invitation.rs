//! Challenging a friend to the round just played.

use yew::prelude::*;

use super::Source;
use crate::browser::intl;
use crate::link::{Link, Mark, Route, Shared, friend};
use crate::rules::daily::Friend;
use crate::rules::high_low::Host;
use crate::rules::outcome::Outcome;
use crate::store::Record;
use crate::widgets::LinkPanel;
use crate::widgets::store::{use_signature, use_store};
use crate::widgets::words::use_words;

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
    pub source: Source,
    /// The round's id.
    pub id: u64,
    pub challenge: Shared,
}

/// A reply keeps the id of the challenge that it answers. A daily round's link holds no puzzle,
/// and leads to the friend's own round of that day.
#[component]
pub fn Invitation(props: &InvitationProps) -> Html {
    let (store, words, source) = (use_store(), use_words(), &props.source);
    let id = source.link().map_or(props.id, |link| link.id);
    let signature = use_signature(source.day().map_or(id, u64::from));
    let route = signature.map(|signature| match *source {
        Source::Daily(day, game) => {
            let sender = Friend {
                signature,
                name: intl::composed(&store.read().sender_name()),
                card: store.history.daily(day),
            };
            Route::Friend(day, Some(game), friend::code(day, &sender))
        }
        _ => Route::Play(Link::challenge(props.challenge.clone(), id, signature).code),
    });
    let label = match props.challenge {
        _ if source.day().is_some() => words.challenge_link_daily(),
        Shared::HighLow { puzzle, .. } if puzzle.host() != Host::Honest => {
            words.challenge_link_liar()
        }
        _ => words.challenge_link(),
    };
    html! {
        <details class="card challenge">
            <summary>{ words.challenge_a_friend() }</summary>
            if let Some(route) = route {
                <LinkPanel id="challenge-link" {label} {route} title={words.challenge_a_friend()} />
            }
        </details>
    }
}
