//! The end of a round of High/Low: the number, and what the player made of it.

use yew::prelude::*;

use super::review::Review;
use crate::link::Shared;
use crate::rules::high_low::{Reverse, Round};
use crate::ui::table::{Ended, Ending, mark};
use crate::ui::widgets::Fact;
use crate::ui::words::use_words;

#[component]
pub fn HighLowEnding(Ended { seat, save, result }: &Ended<Round>) -> Html {
    let (words, round, puzzle) = (use_words(), &save.round, save.round.puzzle());
    let challenge = Shared::HighLow {
        puzzle,
        theirs: mark(result),
    };
    let figures = html! {
        <>
            <Fact term={words.number()} class="answer" id="answer">{ puzzle.secret() }</Fact>
            if round.score() > 0 {
                <Fact term={words.score()} class="score" id="score">{ round.score() }</Fact>
            }
        </>
    };
    html! {
        <Ending seat={seat.clone()} result={*result} {figures} {challenge}>
            <Review round={round.clone()} />
        </Ending>
    }
}

#[component]
pub fn ReverseEnding(Ended { seat, save, result }: &Ended<Reverse>) -> Html {
    let (words, found) = (use_words(), save.round.found().unwrap_or_default());
    let figures = html! { <Fact term={words.number()} class="answer" id="answer">{ found }</Fact> };
    html! { <Ending seat={seat.clone()} result={*result} heading={words.reverse_outcome()} {figures} /> }
}
