//! The last exchange, as two hands. At the end of a match, the winner's takes the other.

use yew::prelude::*;

use super::face::face;
use super::reducer::pumps;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Match, Throw};
use crate::ui::widgets::{Art, weather};
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct HandsProps {
    pub contest: Match,
}

#[component]
pub fn Hands(HandsProps { contest }: &HandsProps) -> Html {
    let (words, last) = (use_words(), contest.exchanges().last());
    let hand = |whose: AttrValue, id: &'static str, throw: Option<Throw>, wins: Outcome| {
        html! {
            <div class={classes!("hand", part(contest, wins))}
                data-testid={throw.map(|_| id)} data-throw={throw.map(picture)}>
                <div class="pictures">
                    if pumps(contest) {
                        <Art class="fist" name="rock" />
                    }
                    <Art class="shown" name={picture(throw.unwrap_or(Throw::Rock))} />
                </div>
                <p>{ whose }{ " " }<b>{ throw.map(|throw| words.throw_name(throw)) }</b></p>
            </div>
        }
    };
    html! {
        <div class={classes!("hands", last.map(|_| "thrown"))}>
            if let Some(name) = contest.outcome().and_then(weather) {
                <Art class="weather" {name} />
            }
            { hand(words.you(), "player-throw", last.map(|last| last.player), Outcome::Won) }
            { hand(words.computer(), "computer-throw", last.map(|last| last.computer), Outcome::Lost) }
            { face(contest) }
        </div>
    }
}

/// How a side's hand is drawn. `wins` is the outcome, for the player, when that side wins.
fn part(contest: &Match, wins: Outcome) -> Option<&'static str> {
    let last = contest.exchanges().last().map(|last| last.outcome());
    match contest.outcome() {
        None => (last == Some(wins)).then_some("winner"),
        Some(_) if contest.progress().gave_up => None,
        Some(Outcome::Tied) => Some("level"),
        // A hand takes only one that it beats, and the last throw needn't have gone the match's way.
        result if result == last => Some(if last == Some(wins) {
            "winner takes"
        } else {
            "taken"
        }),
        result => Some(if result == Some(wins) {
            "winner cheers"
        } else {
            "bows"
        }),
    }
}

/// Its name in `assets/art.svg`, and in the markup.
pub fn picture(throw: Throw) -> &'static str {
    match throw {
        Throw::Rock => "rock",
        Throw::Paper => "paper",
        Throw::Scissors => "scissors",
    }
}
