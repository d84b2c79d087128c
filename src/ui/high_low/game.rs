//! High/Low and Liar, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::modes::modes;
use super::reducer::State;
use crate::rules::game::Game;
use crate::ui::later::{Later, Piece};
use crate::ui::table::{Seated, Source, Table, TableProps, use_sitting};
use crate::ui::words::use_words;

#[component]
pub fn HighLow(props: &TableProps) -> Html {
    let words = use_words();
    let Seated {
        seat, board, ended, ..
    } = use_sitting::<State>(props);
    let has_options = seat.source == Source::Free(Game::HighLow);
    let options =
        has_options.then(|| html! { <Later piece={Piece::HighLowOptions} is_hidden=true /> });
    let context = modes(&seat.source, &words);

    html! {
        <Table {seat} {options} {context}>
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::HighLowEnding(ended)} />
            }
        </Table>
    }
}
