//! The Hangman board.

mod drawing;
mod keyboard;
mod reducer;
mod tiles;
mod words;

use yew::prelude::*;

use super::hooks::{use_keys, use_watch};
use super::table::{BoardProps, status_row, use_report};
use super::widgets::{button, element, feedback, flag, on_click, on_some, text};
use crate::browser::{events, page};
use crate::rules::countries::Hint;
use crate::rules::hangman::Round;
use crate::rules::round;
use reducer::{Action, State};

#[component]
pub fn Board(props: &BoardProps<Round>) -> Html {
    let state = use_reducer(|| State::new(props.round.clone()));
    let (round, setup) = (&state.round, &props.setup);
    let playing = round.outcome().is_none();
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));

    use_report(setup, state.turn, round::Round::Hangman(round.clone()));
    use_keys(playing.then(|| send.reform(Action::Letter)));
    let (asked, is_open) = (state.times_asked, state.name.is_some());
    use_watch(
        2 * asked + u32::from(is_open),
        Box::new(move || match is_open {
            true => page::focus("#solve-name"),
            false if asked > 0 => page::focus("[data-testid=solve]"),
            false => {}
        }),
    );

    let controls = match playing {
        true => element(
            "div",
            "controls",
            &[tools(&state, &send), keyboard::view(round, &send)],
        ),
        false => Html::default(),
    };
    element(
        "div",
        if is_open && playing {
            "board solving"
        } else {
            "board"
        },
        &[
            element(
                "div",
                "stage",
                &[
                    drawing::view(round, setup.drawing),
                    hints(round),
                    tiles::view(round),
                ],
            ),
            status_row(round.chances_left(), round.puzzle().chances.count(), setup),
            feedback(
                &words::message(&state, setup.drawing),
                state.turn,
                setup.slip,
            ),
            controls,
        ],
    )
}

/// The clue, or the hints taken so far. Nothing here names the country.
fn hints(round: &Round) -> Html {
    let mut hints = Vec::new();
    let mut add = |label, value| {
        hints.push(element(
            "div",
            "",
            &[text("dt", "", label), element("dd", "", &[value])],
        ))
    };
    let puzzle = round.puzzle();
    if !puzzle.clue.is_empty() {
        add("Clue", text("bdi", "", &puzzle.clue));
    }
    if let Some(country) = puzzle.country().filter(|_| round.outcome().is_none()) {
        for hint in round.hints() {
            match hint {
                Hint::Region => add("Region", country.region().into()),
                Hint::Capital => add("Capital", country.capital().into()),
                Hint::Flag => add("Flag", flag(country, words::flag_stand_in(country))),
            }
        }
    }
    if hints.is_empty() {
        Html::default()
    } else {
        element("dl", "hints", &hints)
    }
}

fn tools(state: &State, send: &Callback<Action>) -> Html {
    let is_country = state.round.puzzle().code.is_some();
    let hint = button(
        "button",
        "hint",
        words::hint_label(&state.round),
        on_click(send, Action::Hint),
    );
    let solve = if is_country {
        "Say the name"
    } else {
        "Say the answer"
    };
    element(
        "div",
        "tools",
        &[
            element(
                "div",
                "row",
                &[
                    if is_country { hint } else { Html::default() },
                    button("button", "solve", solve, on_click(send, Action::OpenName)),
                ],
            ),
            state
                .name
                .as_ref()
                .map(|typed| name_field(typed, send))
                .unwrap_or_default(),
        ],
    )
}

fn name_field(typed: &str, send: &Callback<Action>) -> Html {
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::SayName
    });
    let oninput = send.reform(|event: InputEvent| Action::TypeName(events::typed_text(&event)));
    let onkeydown = on_some(send, |press: KeyboardEvent| {
        (press.key() == "Escape").then_some(Action::CloseName)
    });
    html! {
        <form class="entry" {onsubmit}>
            <input id="solve-name" data-testid="solve-name" type="text" value={typed.to_owned()} {oninput} {onkeydown}
                aria-label="The whole name, or one letter" placeholder="Whole name, or a letter" maxlength="100"
                autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go" />
            <button class="button primary">{ "Guess" }</button>
            { button("quiet", "solve-close", "Close", on_click(send, Action::CloseName)) }
        </form>
    }
}
