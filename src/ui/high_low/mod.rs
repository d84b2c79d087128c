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
use super::widgets::{button, element, feedback, on_click, text};
use crate::browser::{events, page};
use crate::rules::high_low::{Round, Verdict};
use crate::rules::round;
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
    let secret = (!playing).then(|| puzzle.secret());

    element(
        "div",
        "board",
        &[
            element(
                "div",
                "stage",
                &[
                    secret_card(secret),
                    number_line::view(puzzle.range().max(), &possible, &guesses, on_tap),
                    text("p", "remaining", &words::remaining(round, &possible)),
                    guess_list(round),
                ],
            ),
            status_row(round.chances_left(), puzzle.chances(), setup),
            feedback(&words::message(&state), state.turn, setup.slip),
            if playing {
                controls(&state, &send)
            } else {
                Html::default()
            },
        ],
    )
}

/// Text that was refused or filled in is selected, so that typing replaces it.
fn ready_field(last: Option<Event>) {
    if matches!(last, Some(Event::Suggested(_) | Event::Pointed(_))) && !page::is_touch_screen() {
        page::focus("#guess");
    }
    page::select_focused_text();
}

fn secret_card(secret: Option<u16>) -> Html {
    let (class, face) = secret.map_or(("secret", "?".into()), |number| {
        ("secret shown", number.to_string())
    });
    html! { <div {class} aria-hidden="true">{ face }</div> }
}

fn guess_list(round: &Round) -> Html {
    let lie = round.lie().filter(|_| round.outcome().is_some());
    let mut chips = Vec::new();
    for (place, turn) in round.turns().iter().enumerate() {
        let (class, told) = match turn.verdict {
            Verdict::TooLow => ("low", " too low"),
            Verdict::TooHigh => ("high", " too high"),
            Verdict::Correct => ("correct", " correct"),
        };
        chips.push(match lie == Some(place) {
            true => chip("lie", turn.guess, " the lie"),
            false => chip(class, turn.guess, told),
        });
    }
    chip_list("Your guesses", chips)
}

fn chip(class: &'static str, number: u16, told: &str) -> Html {
    element(
        "li",
        class,
        &[text("b", "", &number.to_string()), told.into()],
    )
}

fn chip_list(label: &'static str, chips: Vec<Html>) -> Html {
    html! { <ol class="guesses" aria-label={label} data-testid="guesses">{ for chips }</ol> }
}

/// The field is text, not `type=number`, which would hide from us what was wrong with it.
fn controls(state: &State, send: &Callback<Action>) -> Html {
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Guess
    });
    let oninput = send.reform(|event: InputEvent| Action::Type(events::typed_text(&event)));
    let range = words::run((0, state.round.puzzle().range().max()));
    html! {
        <form class="controls entry" {onsubmit}>
            <input id="guess" data-testid="guess" type="text" inputmode="numeric" value={state.typed.clone()} {oninput}
                aria-label={format!("Your guess, {range}")} placeholder={range} aria-describedby="feedback"
                data-focus="" autocomplete="off" enterkeyhint="go" />
            <button class="button primary">{ "Guess" }</button>
            { button("button", "suggest", "Suggest", on_click(send, Action::Suggest)) }
        </form>
    }
}
