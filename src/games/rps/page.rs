//! Rock, Paper, Scissors, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::opponents::Opponents;
use super::reducer::State;
use crate::table::{Scene, Seated, Table, TableProps, use_sitting};
use crate::widgets::lazy::{Later, Piece, of_the_table};

#[component]
pub fn Rps(props: &TableProps) -> Html {
    let Seated {
        seat,
        scene,
        board,
        ended,
    } = use_sitting::<State>(props);
    let piece = if seat.source.is_free() {
        Piece::RpsOptions
    } else {
        Piece::SoundOptions
    };
    let options = html! { <Later {piece} /> };

    html! {
        <Table seat={seat.clone()} {options}>
            { of_the_table(&seat) }
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::RpsEnding(ended)} />
            }
            if let Scene::Choosing = scene {
                <Opponents {seat} />
            }
        </Table>
    }
}
