//! High/Low and Liar, laid on the table.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::modes::modes;
use super::reducer::State;
use super::review::Review;
use crate::link::Shared;
use crate::rules::game::Game;
use crate::rules::high_low::{Range, Round};
use crate::store::{Record, Save};
use crate::ui::store::use_store;
use crate::ui::table::{Ending, Options, Seat, Source, Table, TableProps, mark, use_sitting};
use crate::ui::widgets::{Fact, radios};
use crate::ui::words::{Words, use_words};

#[component]
pub fn HighLow(props: &TableProps) -> Html {
    let words = use_words();
    let sitting = use_sitting::<State>(props);
    let (seat, save) = (
        sitting.seat,
        sitting.board.as_ref().map(|board| Rc::clone(&board.save)),
    );

    html! {
        <Table seat={seat.clone()} context={modes(&seat.source, &words)}
            options={html! { if seat.source == Source::Free(Game::HighLow) { <RangeOptions /> } }}>
            if let Some(board) = sitting.board {
                <Board ..board />
            }
            if let (Some(save), Some(result)) = (&save, seat.result) {
                { ending(&seat, save, result, &words) }
            }
        </Table>
    }
}

#[component]
fn RangeOptions() -> Html {
    let (store, words) = (use_store(), use_words());
    let label = |range: Range| words.range_option(range.max(), range.chances());
    html! {
        <Options game={Game::HighLow}>
            { radios(words.range_setting(), store.settings.range, label, &store.on_choose()) }
            <p class="note">{ words.options_apply_later() }</p>
        </Options>
    }
}

fn ending(seat: &Seat, save: &Save<Round>, result: Record, words: &Words) -> Html {
    let (round, puzzle) = (&save.round, save.round.puzzle());
    let figures = html! {
        <>
            <Fact term={words.number()} class="answer" id="answer">{ puzzle.secret() }</Fact>
            if round.score() > 0 {
                <Fact term={words.score()} class="score" id="score">{ round.score() }</Fact>
            }
        </>
    };
    html! {
        <Ending seat={seat.clone()} {result} {figures} challenge={Shared::HighLow { puzzle, theirs: mark(&result) }}>
            <Review round={round.clone()} />
        </Ending>
    }
}
