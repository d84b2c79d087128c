//! The last exchange, as two hands.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::rps::{Exchange, Throw};
use crate::ui::widgets::Art;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct HandsProps {
    pub last: Option<Exchange>,
    /// Whether the fists pump before they open.
    pub pumps: bool,
}

#[component]
pub fn Hands(&HandsProps { last, pumps }: &HandsProps) -> Html {
    let words = use_words();
    let hand = |whose: AttrValue, id: &'static str, throw: Option<Throw>, wins: Outcome| {
        let has_won = last.is_some_and(|last| last.outcome() == wins);
        html! {
            <div class={classes!("hand", has_won.then_some("winner"))}
                data-testid={throw.map(|_| id)} data-throw={throw.map(picture)}>
                <div class="pictures">
                    if pumps {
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
            { hand(words.you(), "player-throw", last.map(|last| last.player), Outcome::Won) }
            { hand(words.computer(), "computer-throw", last.map(|last| last.computer), Outcome::Lost) }
        </div>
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
