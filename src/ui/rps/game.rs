//! Rock, Paper, Scissors, laid on the table.

use yew::prelude::*;

use super::board::Board;
use super::opponents::Opponents;
use super::reducer::State;
use super::report::HabitReport;
use crate::rules::game::Game;
use crate::rules::rps::{Length, Match, Opponent};
use crate::store::{MatchLength, Record};
use crate::ui::store::use_store;
use crate::ui::table::{Ending, Options, Scene, Seat, Table, TableProps, use_sitting};
use crate::ui::widgets::radios;
use crate::ui::words::{Words, use_words};

#[component]
pub fn Rps(props: &TableProps) -> Html {
    let words = use_words();
    let sitting = use_sitting::<State>(props);
    let (seat, save) = (
        sitting.seat,
        sitting.board.as_ref().map(|board| board.save.clone()),
    );

    html! {
        <Table seat={seat.clone()} options={html! { if seat.source.is_free() { <LengthOptions /> } }}>
            if let Some(board) = sitting.board {
                <Board ..board />
            }
            if let (Some(save), Some(result)) = (&save, seat.result) {
                { ending(&seat, &save.round, result, &words) }
            }
            if let Scene::Choosing = sitting.scene {
                <Opponents seat={seat.clone()} />
            }
        </Table>
    }
}

#[component]
fn LengthOptions() -> Html {
    let (store, words) = (use_store(), use_words());
    let label = |MatchLength(length)| match length {
        None => words.length_usual(),
        Some(Length::SINGLE) => words.length_single(),
        Some(Length::FirstTo(goal)) => words.length_first_to(goal),
        Some(Length::Throws(count)) => words.length_throws(count),
    };
    html! {
        <Options game={Game::Rps}>
            { radios(words.length_setting(), store.settings.match_length, label, &store.on_choose()) }
            <p class="note">{ words.length_note() }</p>
            <p class="note">{ words.options_apply_later() }</p>
        </Options>
    }
}

fn ending(seat: &Seat, contest: &Match, result: Record, words: &Words) -> Html {
    let opponent = contest.progress().opponent;
    let note = match opponent {
        Opponent::Cheater => Some(words.cheater_note()),
        Opponent::Random | Opponent::MindReader => result.helped.then(|| words.peeked_note()),
    };
    html! {
        <Ending seat={seat.clone()} {result} {note}>
            if opponent == Opponent::MindReader {
                <HabitReport exchanges={contest.exchanges().to_vec()} />
            }
        </Ending>
    }
}
