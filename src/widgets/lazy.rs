//! What a game needs only after its first move: its options, its sounds and its ending. They are
//! a part of their own, so that a board is playable before they have arrived.

use yew::prelude::*;

use crate::browser::focus;
use crate::rules::sets::Progress;
use crate::rules::{hangman, high_low, rps};
use crate::store::Record;
use crate::table::{Ended, Seat, Sounding};
use crate::widgets::Retry;
use crate::widgets::words::use_words;

#[derive(Clone, PartialEq)]
pub enum Piece {
    HangmanOptions(Seat),
    HangmanEnding(Ended<hangman::Round>),
    /// Of a set of words.
    Summary {
        seat: Seat,
        progress: Progress,
        shows_answers: bool,
    },
    HighLowOptions,
    HighLowEnding(Ended<high_low::Round>),
    ReverseEnding(Ended<high_low::Reverse>),
    RpsOptions,
    RpsEnding(Ended<rps::Match>),
    /// The options of a round whose terms are fixed.
    SoundOptions,
    Sounds(Sounding),
    Settled(Seat, Record),
}

#[derive(Clone, PartialEq)]
pub enum Arrival {
    Waiting,
    Missing,
    /// With the function that renders a piece.
    Here(Callback<Piece, Html>),
}

/// The context through which pieces are reached.
#[derive(Clone, PartialEq)]
pub struct Pieces {
    pub arrival: Arrival,
    pub fetch: Callback<()>,
}

#[derive(Properties, PartialEq)]
pub struct LaterProps {
    pub piece: Piece,
    /// It has nothing to show, so it can wait unseen for the background's turn.
    #[prop_or_default]
    pub is_hidden: bool,
}

#[component]
pub fn Later(props: &LaterProps) -> Html {
    let Pieces { arrival, fetch } = use_context().expect("every page is inside the PiecesProvider");
    let is_wanted = !props.is_hidden && !matches!(arrival, Arrival::Here(_));
    use_effect_with((is_wanted, fetch.clone()), |(is_wanted, fetch)| {
        if *is_wanted {
            fetch.emit(());
        }
    });

    match arrival {
        Arrival::Here(render) => render.emit(props.piece.clone()),
        _ if props.is_hidden => html! {},
        Arrival::Waiting => html! { <Placeholder /> },
        Arrival::Missing => html! { <Placeholder on_retry={fetch} /> },
    }
}

#[derive(Properties, PartialEq)]
struct PlaceholderProps {
    /// Once the part has failed to arrive.
    #[prop_or_default]
    on_retry: Option<Callback<()>>,
}

/// It takes over the focus from a board's controls, or from its own buttons, as they go.
#[component]
fn Placeholder(props: &PlaceholderProps) -> Html {
    let (words, card) = (use_words(), use_node_ref());
    use_effect_with((card.clone(), props.on_retry.is_some()), |(card, _)| {
        focus::rescue(card)
    });
    html! {
        <div ref={card} class="card placeholder" tabindex="-1">
            if let Some(on_retry) = &props.on_retry {
                <Retry message={words.piece_missing()} {on_retry} />
            } else {
                <p>{ words.loading() }</p>
            }
        </div>
    }
}

/// The pieces that all games have: the sound of the last move, and a round that was played before.
pub fn of_the_table(seat: &Seat) -> Html {
    html! {
        <>
            if let Some(sounding) = seat.sounding {
                <Later piece={Piece::Sounds(sounding)} is_hidden=true />
            }
            if let Some(record) = seat.settled {
                <Later piece={Piece::Settled(seat.clone(), record)} />
            }
        </>
    }
}
