//! Reverse, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::reducer::State;
use crate::ui::high_low::modes::modes;
use crate::ui::table::{Ending, Table, TableProps, use_sitting};
use crate::ui::widgets::Fact;
use crate::ui::words::use_words;

#[component]
pub fn Reverse(props: &TableProps) -> Html {
    let words = use_words();
    let sitting = use_sitting::<State>(props);
    let (seat, found) = (
        sitting.seat,
        sitting
            .board
            .as_ref()
            .and_then(|board| board.save.round.found()),
    );

    html! {
        <Table seat={seat.clone()} context={modes(&seat.source, &words)}>
            if let Some(board) = sitting.board {
                <Board ..board />
            }
            if let (Some(found), Some(result)) = (found, seat.result) {
                <Ending seat={seat.clone()} {result} heading={words.reverse_outcome()}
                    figures={html! { <Fact term={words.number()} class="answer" id="answer">{ found }</Fact> }} />
            }
        </Table>
    }
}
