//! The line that says how many missed countries are left to practise.

use yew::prelude::*;

use super::meetings::meetings;
use crate::rules::countries::Country;
use crate::rules::hangman::missed;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct PracticeLineProps {
    /// The round's country, until the round is over.
    pub country: Option<Country>,
}

#[component]
pub fn PracticeLine(&PracticeLineProps { country }: &PracticeLineProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let missed = use_memo(store.history.clone(), |history| missed(&meetings(history)));
    let is_filler = country.is_some_and(|country| !missed.contains(&country));
    html! {
        <p class="context" data-testid="practice">{ words.practice_left(missed.len(), is_filler) }</p>
    }
}
