//! The end of a round of High/Low: what the player made of it.

use yew::prelude::*;

use super::review::Review;
use crate::link::Shared;
use crate::rules::high_low::{Reverse, Round};
use crate::table::{Ended, Ending, mark};
use crate::widgets::words::use_words;

#[component]
pub fn HighLowEnding(Ended { seat, save, result }: &Ended<Round>) -> Html {
    let (round, puzzle) = (&save.round, save.round.puzzle());
    let challenge = Shared::HighLow {
        puzzle,
        theirs: mark(result),
    };
    let debrief = html! { <Review round={round.clone()} /> };
    html! { <Ending seat={seat.clone()} result={*result} {debrief} {challenge} /> }
}

#[component]
pub fn ReverseEnding(Ended { seat, result, .. }: &Ended<Reverse>) -> Html {
    let words = use_words();
    html! { <Ending seat={seat.clone()} result={*result} heading={words.reverse_outcome()} /> }
}
