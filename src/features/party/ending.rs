//! The end of a round for two players.

use yew::prelude::*;

use super::Names;
use super::throws::outcome_for_side_one;
use crate::games::hangman::reveal;
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::rules::party::{Bout, Play, Side, with_picture};
use crate::table::{Finale, Seat};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct BoutEndingProps {
    pub bout: Bout,
    /// Who begins the next round.
    pub next: Side,
    pub names: Names,
    pub seat: Seat,
}

#[component]
pub fn BoutEnding(
    BoutEndingProps {
        bout,
        next,
        names,
        seat,
    }: &BoutEndingProps,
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
        Play::Duel(duel) => {
            let score = words.duel_result(duel.wins(winner), duel.wins(winner.other()));
            (
                outcome_for_side_one(winner),
                html! { <p class="verdict">{ score }</p> },
            )
        }
    };
    html! {
        <Finale seat={seat.clone()} {outcome} heading={words.round_taken(names.of(winner))}
            next={words.next_bout(names.of(*next), game)} was_played_fast={game == Game::Rps}>
            { verdict }
            <a class="other-game" href={Route::Two.href()}>{ words.another_game() }</a>
        </Finale>
    }
}
