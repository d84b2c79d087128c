//! The last two throws, as hands. At the end of a match, the winning hand captures the other.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Exchange, Throw};
use crate::widgets::words::use_words;
use crate::widgets::{Art, weather};

#[derive(Properties, PartialEq)]
pub struct HandsProps {
    /// The left hand's name, then the right's.
    pub names: [AttrValue; 2],
    pub last: Option<Exchange>,
    /// The outcome of the match, for the left hand.
    pub outcome: Option<Outcome>,
    #[prop_or_default]
    pub gave_up: bool,
    /// Whether the fists pump before they open.
    pub pumps: bool,
    /// Whether both hands are people's, so that any result is somebody's win.
    #[prop_or_default]
    pub are_people: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Hands(props: &HandsProps) -> Html {
    let (words, last, [left, right]) = (use_words(), props.last, &props.names);
    let hand = |whose: &AttrValue, id: &'static str, throw: Option<Throw>, wins: Outcome| {
        html! {
            <div class={classes!("hand", hand_class(props, wins))}
                data-testid={throw.map(|_| id)} data-throw={throw.map(picture)}>
                <div class="pictures">
                    if props.pumps {
                        <Art class="fist" name="rock" />
                    }
                    <Art class="shown" name={picture(throw.unwrap_or(Throw::Rock))} />
                </div>
                <p>{ whose }{ " " }<b>{ throw.map(|throw| words.throw_name(throw)) }</b></p>
            </div>
        }
    };
    let mood = props.outcome.map(|outcome| {
        if props.are_people {
            Outcome::Won
        } else {
            outcome
        }
    });
    html! {
        <div class={classes!("hands", last.map(|_| "thrown"))}>
            if let Some(name) = mood.and_then(weather) {
                <Art class="weather" {name} />
            }
            { hand(left, "player-throw", last.map(|last| last.player), Outcome::Won) }
            { hand(right, "computer-throw", last.map(|last| last.computer), Outcome::Lost) }
            { props.children.clone() }
        </div>
    }
}

/// The CSS classes of a hand. `wins` is the left hand's outcome when this hand wins.
fn hand_class(props: &HandsProps, wins: Outcome) -> Option<&'static str> {
    let last = props.last.map(|last| last.outcome());
    match props.outcome {
        None => (last == Some(wins)).then_some("winner"),
        Some(_) if props.gave_up => None,
        Some(Outcome::Tied) => Some("level"),
        // A hand captures the other only if it also won the last throw.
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

/// The throw's name in `assets/art.svg`, and in the markup.
pub fn picture(throw: Throw) -> &'static str {
    match throw {
        Throw::Rock => "rock",
        Throw::Paper => "paper",
        Throw::Scissors => "scissors",
    }
}
