//! Hangman, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::keyboard::size_class;
use super::practice::PracticeLine;
use super::reducer::State;
use super::set_line::SetLine;
use crate::browser::clock;
use crate::browser::intl::Named;
use crate::link::Shared;
use crate::rules::hangman::{Pool, Round};
use crate::store::{Mode, Save};
use crate::table::{
    BoardProps, Command, Scene, Seat, Seated, Source, Table, TableProps, use_sitting,
};
use crate::widgets::lazy::{Later, Piece, of_the_table};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn Hangman(props: &TableProps) -> Html {
    let words = use_words();
    let Seated {
        seat,
        scene,
        board,
        ended,
    } = use_sitting::<State>(props);
    use_shelving(&seat);
    let has_own = seat.source.is_free() || seat.source.word_set().is_some();
    let piece = if has_own {
        Piece::HangmanOptions(seat.clone())
    } else {
        Piece::SoundOptions
    };
    let options = html! { <Later {piece} /> };
    let save = match &scene {
        Scene::Playing(save) => Some(save),
        Scene::Choosing | Scene::Summary { .. } | Scene::Settled(_) | Scene::Goodbye => None,
    };
    let context = board
        .as_ref()
        .zip(save)
        .and_then(|(board, save)| context(board, save, &words));
    let tools = html! {
        if save.is_some_and(|save| save.progress.retries > 0) {
            <button class="button small" type="button" data-testid="end-retry"
                onclick={seat.send.reform(|_| Command::EndRetry)}>
                { words.set_end_retry() }
            </button>
        }
    };
    let class = classes!(save.and_then(|save| size_class(save.round.puzzle().alphabet)));

    html! {
        <Table seat={seat.clone()} {options} {context} {class} {tools}>
            { of_the_table(&seat) }
            if let Some(board) = board {
                <Board ..board />
            }
            if let Some(ended) = ended {
                <Later piece={Piece::HangmanEnding(ended)} />
            }
            if let Scene::Summary { save, shows_answers } = scene {
                <Later piece={Piece::Summary { seat, progress: save.progress.clone(), shows_answers }} />
            }
        </Table>
    }
}

/// A set that is opened goes on the shelf.
#[hook]
fn use_shelving(seat: &Seat) {
    let store = use_store();
    use_effect_with(
        (seat.source.clone(), seat.is_started),
        move |(source, _)| {
            if let Source::Link(link) = source
                && link.word_set().is_some()
            {
                store.write(|store| store.shelve(link.id, &link.code, clock::now()));
            }
        },
    );
}

/// Practice says how it stands, and words from a link are said to be somebody else's.
fn context(
    BoardProps { seat, round, .. }: &BoardProps<State>,
    save: &Save<Round>,
    words: &Words,
) -> Option<Html> {
    if save.mode == Mode::Countries(Pool::Practice) {
        let country = round.puzzle().country().filter(|_| seat.is_playing());
        return Some(html! { <PracticeLine {country} /> });
    }
    let alphabet = round.puzzle().alphabet;
    match seat.source.shared()? {
        Shared::Words(_) => {
            Some(html! { <SetLine seat={seat.clone()} progress={save.progress.clone()} /> })
        }
        _ if alphabet != words.lexicon().alphabet() => {
            let language = words.name(Named::Language, alphabet.language());
            Some(html! { <p class="context">{ words.challenge_context_language(&language) }</p> })
        }
        _ if round.puzzle().code.is_some() => None,
        Shared::Hangman { .. } | Shared::HighLow { .. } => {
            Some(html! { <p class="context">{ words.challenge_context_own_words() }</p> })
        }
    }
}
