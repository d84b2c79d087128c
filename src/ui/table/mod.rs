//! The page around a board. It decides where the round comes from (`source`), saves it and
//! follows other tabs (`seat`), and ends it (`ending`). Boards know none of that, so free play,
//! the daily three and shared links all use the same ones.

mod board;
mod challenge;
mod ending;
mod heading;
mod options;
mod seat;
mod source;
mod word_set;

pub use board::{BoardProps, Setup, status_line, status_row, use_report};
pub use source::Source;

use yew::prelude::*;

use super::hooks::{use_delay, use_local, use_render_count, use_watch};
use super::store_handle::StoreHandle;
use super::{hangman, high_low, rps};
use crate::browser::page;
use crate::link::Route;
use crate::rules::round::Round;
use crate::store::{Mode, Save};
use crate::ui::markup::{El, el};
use crate::ui::widgets::{art, frame, link};
use seat::{Action, Scene, Seat};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub store: StoreHandle,
    pub source: Source,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let seat = use_mut_ref(|| Seat::take(props.source.clone(), props.store.clone()));
    let rerender = use_force_update();
    let send = {
        let seat = seat.clone();
        Callback::from(move |action| {
            if seat.borrow_mut().act(action) {
                rerender.force_update();
            }
        })
    };

    // Every change to the store or the date renders us, so this is the place to notice them.
    let (render, follow, source) = (use_render_count(), send.clone(), props.source.clone());
    use_watch(
        render,
        Box::new(move || follow.emit(Action::Follow(source))),
    );

    let seat = seat.borrow();
    let phase = 2 * seat.sitting + u32::from(seat.is_over());
    // The card or review that ends a round follows its result by a frame or two, and so never
    // holds it up.
    let settled = use_local(0);
    let (in_full, is_over) = (settled.get() == phase, seat.is_over());
    let settle = move || {
        if is_over {
            settled.set(phase);
        }
    };
    use_delay(phase, 50, Box::new(settle));
    use_watch(
        phase,
        Box::new(move || {
            if render > 0 {
                page::scroll_to_top();
                page::focus("[data-focus]");
            }
        }),
    );

    let content = match &seat.scene {
        Scene::Playing(save) => play(&seat, save, &props.store, &send),
        Scene::ChoosingOpponent => {
            rps::opponents(&props.store, seat.slip, send.reform(Action::Choose))
        }
        Scene::Summary(save) => word_set::summary(&seat.source, save, &send),
        Scene::AlreadyPlayed => farewell(
            "done",
            "You have played this one.",
            &Route::Daily,
            "See today’s three",
        ),
        Scene::Goodbye => farewell(
            "goodbye",
            "Thanks for playing. Have a great day!",
            &Route::Menu,
            "Back to the menu",
        ),
    };
    let ending = match &seat.scene {
        Scene::Playing(save) if seat.is_over() => Some(ending::view(
            &seat.source,
            save,
            &props.store,
            in_full,
            &send,
        )),
        _ => None,
    };
    let scene = el("div.scene")
        .key(seat.sitting)
        .attr_if(seat.is_over(), "data-over", "")
        .child(content)
        .maybe(ending);
    let main = el(heading::selector(&seat.source))
        .maybe(heading::context(&seat))
        .child(scene);
    frame(
        heading::title(&seat.source),
        options::view(&seat.source, &props.store, &send),
        main,
    )
    .into()
}

fn play(seat: &Seat, save: &Save, store: &StoreHandle, send: &Callback<Action>) -> El {
    let can_give_up = !save.round.finished() && (save.round.started() || seat.source.is_free());
    let give_up = match save.mode {
        Mode::Reverse => "Start over",
        Mode::Against(_) if !save.round.started() => "Change opponent",
        _ => "Give up",
    };
    let skipped = (seat.skipped && !save.round.started())
        .then_some("That one didn’t count. Here is a new one.");
    let setup = Setup {
        on_move: send.reform(Action::Move),
        give_up: can_give_up.then(|| (give_up, send.reform(|()| Action::GiveUp))),
        slip: seat
            .slip
            .then(|| ending::options_in_words(save))
            .or(skipped),
        may_peek: save.day.is_none(),
        drawing: seat
            .source
            .word_set()
            .map_or_else(|| store.setting(), |set| set.drawing),
    };
    El::from(match save.round.clone() {
        Round::Hangman(round) => html! { <hangman::Board {round} {setup} /> },
        Round::HighLow(round) => html! { <high_low::Board {round} {setup} /> },
        Round::Reverse(round) => html! { <high_low::ReverseBoard {round} {setup} /> },
        Round::Rps(round) => html! { <rps::Board {round} {setup} /> },
    })
}

fn farewell(id: &str, words: &str, onward: &Route, label: &str) -> El {
    el("div.farewell")
        .child(art("svg.picture", "paper"))
        .child(el("h2").takes_focus(true).test_id(id).text(words))
        .child(link("a.button.primary", onward).text(label))
}
