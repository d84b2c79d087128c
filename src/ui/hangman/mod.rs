//! The Hangman board.

mod drawing;
mod keyboard;
mod reducer;
mod tiles;
mod words;

use yew::prelude::*;

use super::hooks::{use_keys, use_listener, use_watch};
use super::table::{BoardProps, status_row, use_report};
use crate::browser::{keys, page};
use crate::rules::countries::Hint;
use crate::rules::hangman::Round;
use crate::rules::round;
use crate::ui::markup::{El, el};
use crate::ui::widgets::{button, entry_form, fact, feedback, flag, on_some, text_field};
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
    use_listener(
        "keydown",
        on_some(&send, |event| {
            keys::is_escape(&event).then_some(Action::CloseName)
        }),
    );
    let (asked, is_open) = (state.times_asked, state.name.is_some());
    use_watch(
        2 * asked + u32::from(is_open),
        Box::new(move || match is_open {
            true => page::focus("#solve-name"),
            false if asked > 0 => page::focus("[data-testid=solve]"),
            false => {}
        }),
    );

    let stage = el("div.stage")
        .child(drawing::view(round, setup.drawing))
        .maybe(hints(round))
        .child(tiles::view(round));
    let controls = || {
        el("div.controls")
            .child(tools(&state, &send))
            .child(keyboard::view(round, &send))
    };
    el(if is_open && playing {
        "div.board.solving"
    } else {
        "div.board"
    })
    .child(stage)
    .child(status_row(
        round.chances_left(),
        round.puzzle().chances.count(),
        setup,
    ))
    .child(feedback(
        &words::message(&state, setup.drawing),
        state.turn,
        setup.slip,
    ))
    .maybe(playing.then(controls))
    .into()
}

/// The clue, or the hints taken so far. Nothing here names the country.
fn hints(round: &Round) -> Option<El> {
    let (puzzle, taken) = (round.puzzle(), round.hints());
    let mut hints = el("dl.hints");
    if !puzzle.clue.is_empty() {
        return Some(hints.child(fact("Clue", el("dd").child(el("bdi").text(&puzzle.clue)))));
    }
    let country = puzzle
        .country()
        .filter(|_| round.outcome().is_none() && !taken.is_empty())?;
    for hint in taken {
        hints = hints.child(match hint {
            Hint::Region => fact("Region", el("dd").text(country.region())),
            Hint::Capital => fact("Capital", el("dd").text(country.capital())),
            Hint::Flag => fact(
                "Flag",
                el("dd").child(flag(country, words::flag_stand_in(country))),
            ),
        });
    }
    Some(hints)
}

fn tools(state: &State, send: &Callback<Action>) -> El {
    let is_country = state.round.puzzle().code.is_some();
    let hint = || {
        button("button.button", "hint")
            .text(words::hint_label(&state.round))
            .sends(send, Action::Hint)
    };
    let solve = button("button.button", "solve")
        .text(if is_country {
            "Say the name"
        } else {
            "Say the answer"
        })
        .sends(send, Action::OpenName);
    el("div.tools")
        .child(el("div.row").maybe(is_country.then(hint)).child(solve))
        .maybe(state.name.as_ref().map(|typed| name_field(typed, send)))
}

fn name_field(typed: &str, send: &Callback<Action>) -> El {
    let field = text_field("solve-name", typed, send.reform(Action::TypeName))
        .label("The whole name, or one letter")
        .attr("placeholder", "Whole name, or a letter")
        .attr("maxlength", "100")
        .attr("autocorrect", "off")
        .attr("spellcheck", "false");
    entry_form(field, send.reform(|()| Action::SayName)).child(
        button("button.quiet", "solve-close")
            .text("Close")
            .sends(send, Action::CloseName),
    )
}
