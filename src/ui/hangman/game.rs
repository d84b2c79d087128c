//! Hangman, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::options::HangmanOptions;
use super::reducer::State;
use super::word_set::{self, Summary};
use crate::link::Shared;
use crate::rules::countries::Country;
use crate::rules::hangman::Round;
use crate::store::{Record, Save};
use crate::ui::table::{Ending, Scene, Seat, Table, TableProps, mark, use_sitting};
use crate::ui::widgets::{CountryCard, Fact};
use crate::ui::words::{Words, use_words};

#[component]
pub fn Hangman(props: &TableProps) -> Html {
    let words = use_words();
    let sitting = use_sitting::<State>(props);
    let (seat, save) = (
        sitting.seat,
        sitting.board.as_ref().map(|board| board.save.clone()),
    );

    html! {
        <Table seat={seat.clone()}
            options={html! { <HangmanOptions source={seat.source.clone()} send={&seat.send} /> }}
            context={save.as_ref().and_then(|save| context(&seat, save, &words))}>
            if let Some(board) = sitting.board {
                <Board ..board />
            }
            if let (Some(save), Some(result)) = (&save, seat.result) {
                { ending(&seat, save, result, &words) }
            }
            if let Scene::Summary(save) = sitting.scene {
                <Summary seat={seat.clone()} results={save.earlier.clone()} />
            }
        </Table>
    }
}

/// Words from a link are said to be somebody else's.
fn context(seat: &Seat, save: &Save<Round>, words: &Words) -> Option<Html> {
    let line = match seat.source.shared()? {
        Shared::Words(set) => words.set_context(
            &word_set::title(set, words),
            save.earlier.len() + 1,
            set.entries.len(),
        ),
        _ if save.round.puzzle().code.is_some() => return None,
        Shared::Hangman { .. } | Shared::HighLow { .. } => {
            words.challenge_context_own_words().into()
        }
    };
    Some(html! { <p class="context">{ line }</p> })
}

fn ending(seat: &Seat, save: &Save<Round>, result: Record, words: &Words) -> Html {
    let puzzle = save.round.puzzle();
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
        theirs: mark(&result),
    };
    let figures = html! {
        <Fact term={words.hangman_answer()} class="answer" id="answer">{ puzzle.answer.clone() }</Fact>
    };
    html! {
        <Ending seat={seat.clone()} {result} {question} {figures} {challenge}>
            if let Some(country) = puzzle.country().or_else(|| Country::from_name(&puzzle.answer)) {
                <CountryCard {country} />
            }
        </Ending>
    }
}
