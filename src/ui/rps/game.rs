//! Rock, Paper, Scissors, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::opponents::Opponents;
use super::reducer::State;
use crate::ui::later::{Later, Piece};
use crate::ui::table::{Scene, Seated, Table, TableProps, use_sitting};

#[component]
pub fn Rps(props: &TableProps) -> Html {
    let Seated {
        seat,
        scene,
        board,
        ended,
    } = use_sitting::<State>(props);
    let has_options = seat.source.is_free();
    let options = has_options.then(|| html! { <Later piece={Piece::RpsOptions} is_hidden=true /> });

    html! {
        <Table seat={seat.clone()} {options}>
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
