//! Hangman, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::reducer::State;
use super::word_set;
use crate::link::Shared;
use crate::ui::later::{Later, Piece, sounds};
use crate::ui::table::{BoardProps, Scene, Seated, Table, TableProps, use_sitting};
use crate::ui::words::{Words, use_words};

#[component]
pub fn Hangman(props: &TableProps) -> Html {
    let words = use_words();
    let Seated {
        seat,
        scene,
        board,
        ended,
    } = use_sitting::<State>(props);
    let has_own = seat.source.is_free() || seat.source.word_set().is_some();
    let piece = if has_own {
        Piece::HangmanOptions(seat.clone())
    } else {
        Piece::SoundOptions
    };
    let options = html! { <Later {piece} /> };
    let context = board.as_ref().and_then(|board| context(board, &words));

    html! {
        <Table seat={seat.clone()} {options} {context}>
            { sounds(&seat) }
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::HangmanEnding(ended)} />
            }
            if let Scene::Summary(save) = scene {
                <Later piece={Piece::Summary(seat, save.earlier.clone())} />
            }
        </Table>
    }
}

/// Words from a link are said to be somebody else's.
fn context(BoardProps { seat, save, .. }: &BoardProps<State>, words: &Words) -> Option<Html> {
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
