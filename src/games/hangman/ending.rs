//! The end of a round of Hangman: the answer, and its country's card.

use yew::prelude::*;

use crate::link::Shared;
use crate::rules::hangman::{Puzzle, Round};
use crate::rules::sets::{Attempt, picture_for};
use crate::table::{Ended, Ending, mark};
use crate::widgets::CountryCard;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn HangmanEnding(Ended { seat, save, result }: &Ended<Round>) -> Html {
    let (words, puzzle) = (use_words(), save.round.puzzle());
    let next = seat.source.word_set().map(|set| {
        if Attempt::at(set, &save.progress).is_at_last_word() {
            words.see_how_you_did()
        } else {
            words.next_word()
        }
    });
    let challenge = seat.source.word_set().is_none().then(|| Shared::Hangman {
        answer: puzzle.answer.clone(),
        clue: puzzle.clue.clone(),
        country: puzzle.code,
        alphabet: puzzle.alphabet,
        chances: puzzle.chances.count(),
        theirs: mark(result),
    });
    let (verdict, debrief) = reveal(puzzle, &words);
    html! { <Ending seat={seat.clone()} result={*result} {next} {verdict} {debrief} {challenge} /> }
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
