//! The High/Low boards: the player guesses here, and the computer in `reverse`.

mod number_line;
mod reducer;
mod reverse;
mod review;
mod words;

pub use reverse::ReverseBoard;
pub use review::review;

use yew::prelude::*;

use super::hooks::{use_keys, use_watch};
use super::table::{BoardProps, status_row, use_report};
use crate::browser::page;
use crate::rules::high_low::{Round, Verdict};
use crate::rules::round;
use crate::ui::markup::{El, el};
use crate::ui::widgets::{button, entry_form, feedback, text_field};
use reducer::{Action, Event, State};

#[component]
pub fn Board(props: &BoardProps<Round>) -> Html {
    let state = use_reducer(|| State::new(props.round.clone()));
    let (round, setup) = (&state.round, &props.setup);
    let puzzle = round.puzzle();
    let playing = round.outcome().is_none();
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));

    use_report(setup, state.turn, round::Round::HighLow(round.clone()));
    // Typing anywhere on the page starts a new number in the field.
    use_keys(playing.then(|| {
        send.reform(|typed: char| {
            page::focus("#guess");
            Action::Type(String::from(typed))
        })
    }));
    let last = state.last;
    use_watch(state.turn, Box::new(move || ready_field(last)));

    let guesses: Vec<u16> = round.turns().iter().map(|turn| turn.guess).collect();
    let possible = round.possible();
    let on_tap = playing.then(|| send.reform(Action::Point));
    let secret = match playing {
        true => el("div.secret").text("?"),
        false => el("div.secret.shown").text(puzzle.secret().to_string()),
    };
    let stage = el("div.stage")
        .child(secret.decorative())
        .child(number_line::view(
            puzzle.range().max(),
            &possible,
            &guesses,
            on_tap,
        ))
        .child(el("p.remaining").text(words::remaining(round, &possible)))
        .child(guess_list(round));
    el("div.board")
        .child(stage)
        .child(status_row(round.chances_left(), puzzle.chances(), setup))
        .child(feedback(&words::message(&state), state.turn, setup.slip))
        .maybe(playing.then(|| controls(&state, &send)))
        .into()
}

/// Text that was refused or filled in is selected, so that typing replaces it.
fn ready_field(last: Option<Event>) {
    if matches!(last, Some(Event::Suggested(_) | Event::Pointed(_))) && !page::is_touch_screen() {
        page::focus("#guess");
    }
    page::select_focused_text();
}

fn guess_list(round: &Round) -> El {
    let lie = round.lie().filter(|_| round.outcome().is_some());
    let mut list = chip_list("Your guesses");
    for (place, turn) in round.turns().iter().enumerate() {
        let (selector, told) = match turn.verdict {
            _ if lie == Some(place) => ("li.lie", " the lie"),
            Verdict::TooLow => ("li.low", " too low"),
            Verdict::TooHigh => ("li.high", " too high"),
            Verdict::Correct => ("li.correct", " correct"),
        };
        list = list.child(chip(selector, turn.guess, told).key(place as u32));
    }
    list
}

fn chip(selector: &'static str, number: u16, told: &str) -> El {
    el(selector)
        .child(el("b").text(number.to_string()))
        .text(told)
}

fn chip_list(label: &str) -> El {
    el("ol.guesses").label(label).test_id("guesses")
}

/// The field is text, not `type=number`, which would hide from us what was wrong with it.
fn controls(state: &State, send: &Callback<Action>) -> El {
    let range = words::run((0, state.round.puzzle().range().max()));
    let field = text_field("guess", &state.typed, send.reform(Action::Type))
        .attr("inputmode", "numeric")
        .label(format!("Your guess, {range}"))
        .attr("placeholder", range)
        .attr("data-focus", "")
        .described_by_feedback();
    entry_form(field, send.reform(|()| Action::Guess))
        .attr("class", "controls entry")
        .child(
            button("button.button", "suggest")
                .text("Suggest")
                .sends(send, Action::Suggest),
        )
}
