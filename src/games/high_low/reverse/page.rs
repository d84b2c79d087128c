//! Reverse, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::reducer::State;
use crate::games::high_low::modes::modes;
use crate::table::{Seated, Table, TableProps, use_sitting};
use crate::widgets::lazy::{Later, Piece, of_the_table};

#[component]
pub fn Reverse(props: &TableProps) -> Html {
    let Seated {
        seat, board, ended, ..
    } = use_sitting::<State>(props);
    let options = html! { <Later piece={Piece::SoundOptions} /> };
    let context = modes(&seat.source);

    html! {
        <Table seat={seat.clone()} {options} {context}>
            { of_the_table(&seat) }
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::ReverseEnding(ended)} />
            }
        </Table>
    }
}
