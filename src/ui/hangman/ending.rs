//! The end of a round of Hangman: the answer, and its country's card.

use yew::prelude::*;

use crate::link::Shared;
use crate::rules::countries::Country;
use crate::rules::hangman::Round;
use crate::ui::table::{Ended, Ending, mark};
use crate::ui::widgets::CountryCard;
use crate::ui::words::use_words;

#[component]
pub fn HangmanEnding(Ended { seat, save, result }: &Ended<Round>) -> Html {
    let (words, puzzle) = (use_words(), save.round.puzzle());
    let next = seat.source.word_set().map(|set| {
        if save.earlier.len() + 1 < set.entries.len() {
            words.next_word()
        } else {
            words.see_how_you_did()
        }
    });
    let challenge = Shared::Hangman {
        answer: puzzle.answer.clone(),
        clue: puzzle.clue.clone(),
        country: puzzle.code,
        chances: puzzle.chances.count(),
        theirs: mark(result),
    };
    let country = puzzle
        .country()
        .or_else(|| Country::from_name(&puzzle.answer));
    // Beside the tiles, the answer is written once: as the card's title, or else with its clue.
    let is_title = country.is_some_and(|country| words.country_name(country) == puzzle.answer);
    let verdict = html! {
        <>
            if !is_title {
                <p class="verdict" data-testid="answer" translate="no">
                    <bdi>{ &puzzle.answer }</bdi>
                </p>
            }
            if !puzzle.clue.is_empty() {
                <p class="clue" translate="no"><bdi>{ &puzzle.clue }</bdi></p>
            }
        </>
    };
    let name_id = is_title.then_some("answer");
    let debrief = country.map(|country| html! { <CountryCard {country} {name_id} /> });
    html! { <Ending seat={seat.clone()} result={*result} {next} {verdict} {debrief} {challenge} /> }
}
