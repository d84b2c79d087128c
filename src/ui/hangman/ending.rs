//! The end of a round of Hangman: the answer, and its country's card.

use yew::prelude::*;

use crate::link::Shared;
use crate::rules::countries::Country;
use crate::rules::hangman::Round;
use crate::ui::table::{Ended, Ending, mark};
use crate::ui::widgets::{CountryCard, Fact};
use crate::ui::words::use_words;

#[component]
pub fn HangmanEnding(Ended { seat, save, result }: &Ended<Round>) -> Html {
    let (words, puzzle) = (use_words(), save.round.puzzle());
    let question = seat.source.word_set().map(|set| {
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
    let figures = html! {
        <Fact term={words.hangman_answer()} class="answer" id="answer">
            { puzzle.answer.clone() }
        </Fact>
    };
    html! {
        <Ending seat={seat.clone()} result={*result} {question} {figures} {challenge}>
            if let Some(country) = puzzle.country().or_else(|| Country::from_name(&puzzle.answer)) {
                <CountryCard {country} />
            }
        </Ending>
    }
}
