//! Reverse: the player thinks of a number, and the computer guesses it.

use std::rc::Rc;

use yew::prelude::*;

use super::{chip, chip_list, number_line, words};
use crate::browser::page;
use crate::rules::high_low::{Possible, Reply, Reverse};
use crate::rules::round;
use crate::ui::hooks::use_watch;
use crate::ui::markup::{El, el};
use crate::ui::names::counted;
use crate::ui::table::{BoardProps, status_row, use_report};
use crate::ui::widgets::{Choice, Message, Tone, chooser, feedback};

/// The computer never needs more.
const MOST_GUESSES: u8 = 7;

const REPLIES: [Reply; 3] = [Reply::Higher, Reply::Lower, Reply::Correct];

static SAY: [Choice; 3] = [
    Choice::new("say-higher", "Higher").letter('h'),
    Choice::new("say-lower", "Lower").letter('l'),
    Choice::new("say-correct", "Correct").letter('c'),
];

static TAKE_BACK_EITHER: [Choice; 2] = [
    Choice::new("take-back-earlier", "Take back the first"),
    Choice::new("take-back", "Take back the second"),
];

static TAKE_BACK: [Choice; 1] = [Choice::new("take-back", "Take it back")];

#[derive(Clone)]
struct State {
    round: Reverse,
    /// The last key was none of the options.
    slip: bool,
    /// Counts the answers given and taken back.
    turn: u32,
}

impl Reducible for State {
    /// A pick among the choices on show, as a [`chooser`] reports it.
    type Action = Option<usize>;

    fn reduce(self: Rc<Self>, pick: Option<usize>) -> Rc<Self> {
        let mut next = (*self).clone();
        next.slip = pick.is_none();
        if let Some(place) = pick {
            match next.round.contradiction() {
                Some(clash) => clash
                    .get(place)
                    .into_iter()
                    .for_each(|&answer| next.round.take_back(answer)),
                None => next.round.answer(REPLIES[place % REPLIES.len()]),
            }
            next.turn += 1;
        }
        Rc::new(next)
    }
}

#[component]
pub fn ReverseBoard(props: &BoardProps<Reverse>) -> Html {
    let state = use_reducer(|| State {
        round: props.round.clone(),
        slip: false,
        turn: 0,
    });
    let (round, setup) = (&state.round, &props.setup);
    let dispatcher = state.dispatcher();
    let on_pick = Callback::from(move |pick| dispatcher.dispatch(pick));
    let clash = round.contradiction().unwrap_or_default();

    use_report(setup, state.turn, round::Round::Reverse(round.clone()));
    // The buttons change with a contradiction, and focus must not stay on one that now means
    // something else.
    let turn = state.turn;
    use_watch(
        clash.len() as u32,
        Box::new(move || {
            if turn > 0 {
                page::focus("[data-focus]")
            }
        }),
    );

    let (choices, options): (&[Choice], _) = match clash.len() {
        0 => (
            &SAY,
            "That key is no option. Press 1 or H for higher, 2 or L for lower, 3 or C for correct.",
        ),
        1 => (
            &TAKE_BACK,
            "That key is no option. Press 1 to take the answer back.",
        ),
        _ => (
            &TAKE_BACK_EITHER,
            "That key is no option. Press 1 to take back the first answer, or 2 for the second.",
        ),
    };
    let possible = Possible {
        fitting: round.remaining().into_iter().collect(),
        needing_lie: Vec::new(),
    };
    let guesses: Vec<u16> = round.answers().iter().map(|answer| answer.0).collect();

    let stage = el("div.stage")
        .child(guess_card(round))
        .child(number_line::view(100, &possible, &guesses, None))
        .child(
            el("p.remaining").text(
                round
                    .remaining()
                    .map_or("No number remains".into(), words::remain),
            ),
        )
        .child(answer_list(round, &clash));
    el("div.board")
        .child(stage)
        .child(status_row(
            MOST_GUESSES.saturating_sub(guesses.len() as u8),
            MOST_GUESSES,
            setup,
        ))
        .child(feedback(
            &message(round, &clash),
            state.turn,
            setup.slip.or(state.slip.then_some(options)),
        ))
        .maybe(
            round
                .found()
                .is_none()
                .then(|| chooser("div.controls.answers", choices, 0, on_pick)),
        )
        .into()
}

fn guess_card(round: &Reverse) -> El {
    let card = el("p.secret.shown")
        .takes_focus(round.found().is_none())
        .described_by_feedback();
    match round.guess().or(round.found()) {
        Some(guess) => card.test_id("computer-guess").text(guess.to_string()),
        None => card.text("?!"),
    }
}

fn answer_list(round: &Reverse, clash: &[usize]) -> El {
    let mut list = chip_list("Your answers");
    for (place, &(guess, reply)) in round.answers().iter().enumerate() {
        let (selector, said) = match reply {
            Reply::Higher => ("li.low", " higher"),
            Reply::Lower => ("li.high", " lower"),
            Reply::Correct => ("li.correct", " correct"),
        };
        list = list.child(
            chip(
                if clash.contains(&place) {
                    "li.lie"
                } else {
                    selector
                },
                guess,
                said,
            )
            .key(guess.into()),
        );
    }
    list
}

fn message(round: &Reverse, clash: &[usize]) -> Message {
    let quote = |&place: &usize| match round.answers().get(place) {
        Some((guess, Reply::Higher)) => format!("“higher than {guess}”"),
        Some((guess, _)) => format!("“lower than {guess}”"),
        None => String::new(),
    };
    let count = round.answers().len();
    let (tone, text) = match (round.found(), round.guess().unwrap_or_default(), clash) {
        (Some(found), ..) => (
            Tone::Good,
            format!("Your number is {found}! ")
                + &counted(count, "I needed # guess.", "I needed # guesses."),
        ),
        (.., [only]) => (
            Tone::Slip,
            format!(
                "You said {}, but your number is from 0 to 100.",
                quote(only)
            ),
        ),
        (.., [first, second]) => (
            Tone::Slip,
            format!(
                "You said {}, then {}. No whole number fits both.",
                quote(first),
                quote(second)
            ),
        ),
        (_, guess, _) if count == 0 => (
            Tone::Plain,
            format!(
                "Welcome! Think of a whole number from 0 to 100, and I’ll find it in 7 guesses. Is it {guess}, or is yours higher or lower?"
            ),
        ),
        (_, guess, _) => (
            Tone::Plain,
            format!("Is it {guess}, or is yours higher or lower?"),
        ),
    };
    Message::new(tone, text)
}
