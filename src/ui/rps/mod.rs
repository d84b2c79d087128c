//! The Rock, Paper, Scissors board.

mod lead_chart;
mod opponents;
mod reducer;
mod report;
mod words;

pub use opponents::opponents;
pub use report::{forget_me, report};

use yew::prelude::*;

use super::table::{BoardProps, use_report};
use super::widgets::{Choice, Chooser, art, button, element, feedback, on_click, text};
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::rules::rps::{Length, Match, Opponent, Throw};
use reducer::{Action, State};

/// In the order of [`Throw::ALL`].
static THROWS: [Choice; 3] = [
    Choice::new("throw-rock", "Rock")
        .letter('r')
        .picture("rock"),
    Choice::new("throw-paper", "Paper")
        .letter('p')
        .picture("paper"),
    Choice::new("throw-scissors", "Scissors")
        .letter('s')
        .picture("scissors"),
];

const OPTIONS: &str =
    "That key is no option. Press 1 or R for Rock, 2 or P for Paper, 3 or S for Scissors.";

#[component]
pub fn Board(props: &BoardProps<Match>) -> Html {
    let state = use_reducer(|| State::new(props.round.clone()));
    let (contest, setup) = (&state.contest, &props.setup);
    let playing = contest.outcome().is_none();
    let reads_minds = contest.progress().opponent == Opponent::MindReader;
    let dispatcher = state.dispatcher();
    let send = Callback::from(move |action| dispatcher.dispatch(action));

    use_report(setup, state.turn, Round::Rps(contest.clone()));

    let on_pick = send.reform(|pick: Option<usize>| {
        pick.and_then(|place| Throw::ALL.get(place).copied())
            .map_or(Action::WrongKey, Action::Throw)
    });
    let versus = html! {
        <h2 class="versus" tabindex="-1" data-focus={playing.then_some("")} aria-describedby="feedback">
            { words::versus(contest.progress().opponent) }
        </h2>
    };
    let reason = contest.reason().map(
        |reason| html! { <p class="reason" data-testid="reason">{ words::reason(reason) }</p> },
    );

    element(
        "div",
        if reads_minds {
            "board mind-reader"
        } else {
            "board"
        },
        &[
            element(
                "div",
                "stage",
                &[
                    versus,
                    hands(contest),
                    tally(contest),
                    lead_chart::view(contest),
                ],
            ),
            element(
                "div",
                "status",
                &[
                    html! { <span class="chances" data-testid="chances">{ words::progress(contest) }</span> },
                    setup.give_up.clone(),
                ],
            ),
            feedback(
                &words::message(contest),
                state.turn,
                setup.slip.or(state.slip.then_some(OPTIONS)),
            ),
            html! { <div class="because" aria-live="polite">{ reason }</div> },
            if playing && reads_minds {
                on_table(contest, &send)
            } else {
                Html::default()
            },
            if playing {
                html! { <Chooser class="controls throws" choices={&THROWS[..]} {on_pick} /> }
            } else {
                Html::default()
            },
        ],
    )
}

/// The last exchange. Its key changes with each one, which replays the reveal.
fn hands(contest: &Match) -> Html {
    let last = contest.exchanges().last();
    let side = |who: &str, id: &'static str, throw: Option<Throw>, wins: Outcome| {
        let class = if last.is_some_and(|last| last.outcome() == wins) {
            "hand winner"
        } else {
            "hand"
        };
        let name = throw.map(words::throw_key);
        html! {
            <div {class} data-testid={name.map(|_| id)} data-throw={name}>
                { element("div", "pictures", &[art("fist", "rock"), art("shown", name.unwrap_or("rock"))]) }
                { element("p", "", &[who.into(), text("b", "", throw.map_or("", words::throw))]) }
            </div>
        }
    };
    html! {
        <div class="arena">
            <div class={if last.is_some() { "hands thrown" } else { "hands" }} key={contest.exchanges().len() as u32}>
                { side("You ", "player-throw", last.map(|last| last.player), Outcome::Won) }
                { side("Computer ", "computer-throw", last.map(|last| last.computer), Outcome::Lost) }
            </div>
        </div>
    }
}

fn tally(contest: &Match) -> Html {
    if contest.progress().length == Length::SINGLE {
        return Html::default();
    }
    let cell = |label, outcome| {
        element(
            "div",
            "",
            &[
                text("dt", "", label),
                text("dd", "", &contest.count(outcome).to_string()),
            ],
        )
    };
    html! {
        <dl class="tally" data-testid="tally">
            { cell("You", Outcome::Won) }{ cell("Ties", Outcome::Tied) }{ cell("Computer", Outcome::Lost) }
        </dl>
    }
}

/// The Mind Reader's next throw. Nothing in the page tells it until the player peeks.
fn on_table(contest: &Match, send: &Callback<Action>) -> Html {
    let face_up = contest.face_up();
    let name = face_up.map(words::throw_key);
    html! {
        <div class="on-table" data-testid="on-table" data-throw={name}>
            { art(if name.is_some() { "playing-card up" } else { "playing-card" }, name.unwrap_or("eye")) }
            { text("p", "", &words::on_table(face_up)) }
            { button("button", "peek", "Peek", on_click(send, Action::Peek)) }
        </div>
    }
}
