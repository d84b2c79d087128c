//! The end of a round for two players.

use yew::prelude::*;

use super::names::Names;
use super::throws::outcome_for_side_one;
use crate::games::hangman::reveal;
use crate::link::Route;
use crate::rules::outcome::Outcome;
use crate::rules::party::{PartyRound, Play, Side, with_picture};
use crate::table::{Command, EndingLayout};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct RoundEndingProps {
    pub bout: PartyRound,
    /// Who begins the next round.
    pub next: Side,
    pub names: Names,
    pub takes_focus: bool,
    pub send: Callback<Command>,
}

#[component]
pub fn RoundEnding(
    RoundEndingProps {
        bout,
        next,
        names,
        takes_focus,
        send,
    }: &RoundEndingProps,
) -> Html {
    let (words, game) = (use_words(), bout.play.game());
    let Some(winner) = bout.winner() else {
        return html! {};
    };
    let for_guesser = if winner == bout.setter {
        Outcome::Lost
    } else {
        Outcome::Won
    };
    let (outcome, verdict) = match &bout.play {
        Play::Hangman(round) => (
            for_guesser,
            reveal(with_picture(round, &words.lexicon()).puzzle(), &words).0,
        ),
        Play::HighLow(_) => (for_guesser, html! {}),
        Play::Throws(throws) => {
            let score = words.throws_result(throws.wins(winner), throws.wins(winner.other()));
            (
                outcome_for_side_one(winner),
                html! { <p class="verdict">{ score }</p> },
            )
        }
    };
    html! {
        <EndingLayout {send} takes_focus={*takes_focus} {outcome}
            heading={words.round_won(names.of(winner))}
            next={words.next_bout(names.of(*next), game)}>
            { verdict }
            <a class="other-game" href={Route::Two.href()}>{ words.another_game() }</a>
        </EndingLayout>
    }
}
