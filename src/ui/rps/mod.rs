//! The Rock, Paper, Scissors board.

mod lead_chart;
mod opponents;
mod reducer;
mod report;
mod words;

pub use opponents::opponents;
pub use report::{forget_me, report};

use yew::prelude::*;

use super::table::{BoardProps, status_line, use_report};
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::rules::rps::{Length, Match, Opponent, Throw};
use crate::ui::markup::{El, el};
use crate::ui::widgets::{Choice, art, button, chooser, feedback, figure};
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
    let versus = el("h2.versus")
        .takes_focus(playing)
        .described_by_feedback()
        .text(words::versus(contest.progress().opponent));
    let stage = el("div.stage")
        .child(versus)
        .child(hands(contest))
        .maybe(tally(contest))
        .maybe(lead_chart::view(contest));
    let reason = contest
        .reason()
        .map(|reason| el("p.reason").test_id("reason").text(words::reason(reason)));

    el(match contest.exchanges() {
        _ if reads_minds => "div.board.mind-reader",
        [] => "div.board",
        _ => "div.board.revealing",
    })
    .child(stage)
    .child(status_line(None, &words::progress(contest), setup))
    .child(feedback(
        &words::message(contest),
        state.turn,
        setup.slip.or(state.slip.then_some(OPTIONS)),
    ))
    .child(el("div.because").attr("aria-live", "polite").maybe(reason))
    .maybe((playing && reads_minds).then(|| on_table(contest, setup.may_peek, &send)))
    .maybe(playing.then(|| chooser("div.controls.throws", &THROWS, 0, on_pick)))
    .into()
}

/// The last exchange. Its key changes with each one, which replays the reveal.
fn hands(contest: &Match) -> El {
    let last = contest.exchanges().last();
    // The Mind Reader is played fast, so there the fists don't pump first.
    let pumps = last.is_some() && contest.progress().opponent != Opponent::MindReader;
    let hand = |whose: &str, id: &str, throw: Option<Throw>, wins: Outcome| {
        let name = words::throw_key(throw.unwrap_or(Throw::Rock));
        let pictures = el("div.pictures")
            .maybe(pumps.then(|| art("svg.fist", "rock")))
            .child(art("svg.shown", name));
        let has_won = last.is_some_and(|last| last.outcome() == wins);
        el(if has_won {
            "div.hand.winner"
        } else {
            "div.hand"
        })
        .attr_if(throw.is_some(), "data-testid", id)
        .attr_if(throw.is_some(), "data-throw", name)
        .child(pictures)
        .child(
            el("p")
                .text(whose)
                .child(el("b").text(throw.map_or("", words::throw))),
        )
    };
    let hands = el(if last.is_some() {
        "div.hands.thrown"
    } else {
        "div.hands"
    })
    .key(contest.exchanges().len() as u32)
    .child(hand(
        "You ",
        "player-throw",
        last.map(|last| last.player),
        Outcome::Won,
    ))
    .child(hand(
        "Computer ",
        "computer-throw",
        last.map(|last| last.computer),
        Outcome::Lost,
    ));
    el("div.arena").child(hands)
}

fn tally(contest: &Match) -> Option<El> {
    let cell = |label, outcome| figure(label, contest.count(outcome) as u32);
    (contest.progress().length != Length::SINGLE).then(|| {
        el("dl.tally")
            .key(contest.exchanges().len() as u32)
            .test_id("tally")
            .child(cell("You", Outcome::Won))
            .child(cell("Ties", Outcome::Tied))
            .child(cell("Computer", Outcome::Lost))
    })
}

/// The Mind Reader's next throw. Nothing in the page tells it until the player peeks.
fn on_table(contest: &Match, may_peek: bool, send: &Callback<Action>) -> El {
    let table = el("div.on-table").test_id("on-table");
    let table = match contest.face_up().map(words::throw_key) {
        Some(name) => table
            .attr("data-throw", name)
            .child(art("svg.playing-card.up", name)),
        None => table.child(art("svg.playing-card", "eye")),
    };
    table
        .child(el("p").text(words::on_table(contest.face_up())))
        .maybe(may_peek.then(|| {
            button("button.button", "peek")
                .text("Peek")
                .sends(send, Action::Peek)
        }))
}
