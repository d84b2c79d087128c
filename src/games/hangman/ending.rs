//! The end of a round of Hangman: the answer, and its country's card.

use yew::prelude::*;

use super::meetings::Discovery;
use crate::rules::countries::Country;
use crate::rules::hangman::{Puzzle, Round};
use crate::rules::sets::picture_for;
use crate::table::{Ended, Ending, earned_item};
use crate::widgets::CountryCard;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn HangmanEnding(Ended { save, ending }: &Ended<Round>) -> Html {
    let (store, words) = (use_store(), use_words());
    let earned = match Discovery::by(&ending.result, &store.history) {
        Some(Discovery::Known(count)) => {
            earned_item(words.earned_country(count, Country::COUNT).into(), true)
        }
        Some(Discovery::Seen) => earned_item(words.earned_sight().into(), false),
        None => html! {},
    };
    let (verdict, debrief) = reveal(save.round.puzzle(), &words);
    html! { <Ending {verdict} {earned} {debrief} ..ending.clone() /> }
}

/// The answer with its clue, and its country's card.
pub fn reveal(puzzle: &Puzzle, words: &Words) -> (Html, Option<Html>) {
    let country = puzzle.subject();
    // Beside the tiles, the answer is written once: as the card's title, or else with its clue.
    let is_title = country.is_some_and(|country| words.country_name(country) == puzzle.answer);
    let verdict = html! {
        <>
            if !is_title {
                <p class="verdict" data-testid="answer" translate="no">
                    <bdi>{ &puzzle.answer }</bdi>
                </p>
            }
            if !puzzle.clue.is_empty() && picture_for(&puzzle.clue).is_none() {
                <p class="clue" translate="no"><bdi>{ &puzzle.clue }</bdi></p>
            }
        </>
    };
    let name_id = is_title.then_some("answer");
    let debrief = country.map(|country| html! { <CountryCard {country} {name_id} /> });
    (verdict, debrief)
}
