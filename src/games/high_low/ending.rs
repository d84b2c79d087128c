//! The end of a round of High/Low, with the coach's review.

use yew::prelude::*;

use super::review::Review;
use crate::rules::high_low::Round;
use crate::table::{Ended, Ending};

#[component]
pub fn HighLowEnding(Ended { save, ending }: &Ended<Round>) -> Html {
    let debrief = html! { <Review round={save.round.clone()} /> };
    html! { <Ending {debrief} ..ending.clone() /> }
}
