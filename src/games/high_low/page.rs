//! High/Low and Liar, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::modes::modes;
use super::reducer::State;
use crate::rules::game::Game;
use crate::table::{Seated, Source, Table, TableProps, use_sitting};
use crate::widgets::lazy::{Later, Piece, of_the_table};

#[component]
pub fn HighLow(props: &TableProps) -> Html {
    let Seated {
        seat, board, ended, ..
    } = use_sitting::<State>(props);
    let has_own = seat.source == Source::Free(Game::HighLow);
    let piece = if has_own {
        Piece::HighLowOptions
    } else {
        Piece::SoundOptions
    };
    let options = html! { <Later {piece} /> };
    let context = modes(&seat.source);

    html! {
        <Table seat={seat.clone()} {options} {context}>
            { of_the_table(&seat) }
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::HighLowEnding(ended)} />
            }
        </Table>
    }
}
