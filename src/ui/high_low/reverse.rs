//! Reverse: the player thinks of a number, and the computer guesses it.

use std::rc::Rc;

use yew::prelude::*;

use super::{chip, chip_list, number_line, words};
use crate::browser::page;
use crate::rules::high_low::{Possible, Reply, Reverse};
use crate::rules::round;
use crate::ui::hooks::use_watch;
use crate::ui::names::counted;
use crate::ui::table::{BoardProps, status_row, use_report};
use crate::ui::widgets::{Choice, Chooser, Message, Tone, element, feedback, text};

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
    /// A pick among the choices on show, as a [`Chooser`] reports it.
    type Action = Option<usize>;

    fn reduce(self: Rc<Self>, pick: Option<usize>) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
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

    element(
        "div",
        "board",
        &[
            element(
                "div",
                "stage",
                &[
                    guess_card(round),
                    number_line::view(100, &possible, &guesses, None),
                    text(
                        "p",
                        "remaining",
                        &round
                            .remaining()
                            .map_or("No number remains".into(), words::remain),
                    ),
                    answer_list(round, &clash),
                ],
            ),
            status_row(
                MOST_GUESSES.saturating_sub(guesses.len() as u8),
                MOST_GUESSES,
                setup,
            ),
            feedback(
                &message(round, &clash),
                state.turn,
                setup.slip.or(state.slip.then_some(options)),
            ),
            match round.found() {
                None => html! { <Chooser class="controls answers" {choices} {on_pick} /> },
                Some(_) => Html::default(),
            },
        ],
    )
}

fn guess_card(round: &Reverse) -> Html {
    let shown = round.guess().or(round.found());
    let focus = round.found().is_none().then_some("");
    html! {
        <p class="secret shown" tabindex="-1" data-focus={focus} aria-describedby="feedback"
            data-testid={shown.map(|_| "computer-guess")}>
            { shown.map_or("?!".into(), |guess| guess.to_string()) }
        </p>
    }
}

fn answer_list(round: &Reverse, clash: &[usize]) -> Html {
    let mut chips = Vec::new();
    for (place, &(guess, reply)) in round.answers().iter().enumerate() {
        let (class, said) = match reply {
            Reply::Higher => ("low", " higher"),
            Reply::Lower => ("high", " lower"),
            Reply::Correct => ("correct", " correct"),
        };
        chips.push(chip(
            if clash.contains(&place) { "lie" } else { class },
            guess,
            said,
        ));
    }
    chip_list("Your answers", chips)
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
    Message::new(tone, &text)
}
