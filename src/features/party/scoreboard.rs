//! Each side's name and score, and whose turn it is.

use yew::prelude::*;

use super::names::Names;
use crate::rules::party::Side;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ScoreboardProps {
    pub names: Names,
    pub score: [u32; 2],
    #[prop_or_default]
    pub turn: Option<Side>,
    /// Goes between the two sides' scores.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Scoreboard(props: &ScoreboardProps) -> Html {
    let words = use_words();
    let card = |side: Side| {
        let (number, score) = (side.number(), props.score[side.place()]);
        let has_turn = props.turn == Some(side);
        html! {
            <p class={classes!("side", format!("side-{number}"))} aria-current={has_turn.then_some("true")}>
                <bdi translate="no">{ props.names.of(side) }</bdi>
                { " " }
                // A new key replays the score's animation.
                <b key={score} data-testid={format!("score-{number}")}>{ words.digits(score) }</b>
                <span class="cue" aria-hidden="true">{ has_turn.then(|| words.your_turn()) }</span>
            </p>
        }
    };
    html! {
        <div class="scoreboard" role="group" aria-label={words.scoreboard()}>
            { card(Side::One) }
            { props.children.clone() }
            { card(Side::Two) }
            <p class="spoken" role="status" data-testid="turn">
                { props.turn.map(|side| words.whose_turn(props.names.of(side))) }
            </p>
        </div>
    }
}
