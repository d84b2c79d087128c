//! The end of every round: the result, what there is to learn from it, and "Play again?".

use yew::prelude::*;

use super::seat::Action;
use super::{Source, challenge};
use crate::browser::clock;
use crate::rules::countries::Country;
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::rules::round::Round;
use crate::rules::rps::Opponent;
use crate::store::{Mode, Save, Store, Tally};
use crate::ui::markup::{El, el};
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{Choice, chooser, country_card, fact};
use crate::ui::{high_low, rps};

/// Somebody still tapping moves as the round ends must not dismiss its result.
const WAKES_AFTER_MS: u32 = 600;

/// No letter picks one, because letters are moves at Hangman.
static ANSWERS: [Choice; 3] = [
    Choice::new("again", "Yes"),
    Choice::new("exit", "No"),
    Choice::new("rematch", "Rematch"),
];

/// Until `in_full`, only the result and the question, which are quick to draw.
pub fn view(
    source: &Source,
    save: &Save,
    store: &StoreHandle,
    in_full: bool,
    send: &Callback<Action>,
) -> El {
    let on_pick = send.reform(|pick| match pick {
        Some(0) => Action::Again,
        Some(1) => Action::Exit,
        Some(_) => Action::Rematch,
        None => Action::WrongKey,
    });
    let choices = if offers_rematch(save) {
        &ANSWERS[..]
    } else {
        &ANSWERS[..2]
    };
    let again = el("div.again")
        .child(el("p.question").text(question(source, save, &store.read())))
        .child(chooser("div.answers", choices, WAKES_AFTER_MS, on_pick));

    el("div.ending")
        .child(result(save, &store.read()))
        .maybe(challenge::comparison(source, &save.round))
        .maybe(in_full.then(|| debrief(save, store)).flatten())
        .maybe(
            in_full
                .then(|| challenge::invitation(&save.round))
                .flatten(),
        )
        .child(again)
}

fn offers_rematch(save: &Save) -> bool {
    matches!(save.mode, Mode::Against(_))
}

pub fn options_in_words(save: &Save) -> &'static str {
    match offers_rematch(save) {
        true => "That key is no option. Press 1 for Yes, 2 for No or 3 for a rematch.",
        false => "That key is no option. Press 1 for Yes or 2 for No.",
    }
}

/// The first of today's three that is not finished.
pub fn next_daily(store: &Store) -> Option<Game> {
    let three = store.history().daily(clock::today());
    Game::ALL
        .into_iter()
        .find(|&game| three[game as usize].is_none())
}

fn question(source: &Source, save: &Save, store: &Store) -> &'static str {
    match (source, source.word_set()) {
        (Source::Daily(..), _) => match next_daily(store) {
            Some(Game::Hangman) => "On to today’s country?",
            Some(Game::HighLow) => "On to today’s number?",
            Some(Game::Rps) => "On to today’s throws?",
            None => "See your day?",
        },
        (_, Some(set)) if save.earlier.len() + 1 < set.entries.len() => "Next word?",
        (_, Some(_)) => "See how you did?",
        _ => "Play again?",
    }
}

fn result(save: &Save, store: &Store) -> El {
    let outcome = save.round.outcome().unwrap_or(Outcome::Tied);
    let heading = match outcome {
        Outcome::Won => "You won!",
        Outcome::Lost => "You lost",
        Outcome::Tied if save.mode == Mode::Reverse => "Found it!",
        Outcome::Tied => "A tie",
    };
    let heading = el("h2")
        .takes_focus(true)
        .described_by_feedback()
        .test_id("outcome")
        .attr("data-result", outcome.key())
        .text(heading);
    let is_cheater = save.mode == Mode::Against(Opponent::Cheater);
    let note = match (&save.round, save.round.helped()) {
        _ if is_cheater => "Matches against the Cheater leave your streaks alone.",
        (Round::Rps(_), true) => "Helped: you peeked, so this match counts for no streak.",
        (_, true) => "Played with help.",
        (_, false) => "",
    };
    el("div.result")
        .child(heading)
        .maybe((!is_cheater).then(|| figures(save, store)))
        .child(el("p.note").text(note))
}

fn figures(save: &Save, store: &Store) -> El {
    let figure = |label: &str, id: &str, value: u32| {
        fact(label, el("dd").test_id(id).text(value.to_string())).attr("class", id)
    };
    let figures = el("dl");
    let figures = match &save.round {
        Round::Hangman(round) => figures.child(
            fact(
                "Answer",
                el("dd").test_id("answer").text(&round.puzzle().answer),
            )
            .attr("class", "answer"),
        ),
        Round::HighLow(round) => figures
            .child(figure("Number", "answer", round.puzzle().secret().into()))
            .maybe((round.score() > 0).then(|| figure("Score", "score", round.score()))),
        Round::Reverse(round) => {
            return figures.child(figure(
                "Number",
                "answer",
                round.found().unwrap_or_default().into(),
            ));
        }
        Round::Rps(_) => figures,
    };
    let tally = Tally::of_mode(store.history(), save.mode);
    figures
        .child(figure("Streak", "streak", tally.streak))
        .child(figure("Best", "best-streak", tally.best_streak))
}

fn debrief(save: &Save, store: &StoreHandle) -> Option<El> {
    match &save.round {
        Round::Hangman(round) => {
            let puzzle = round.puzzle();
            puzzle
                .country()
                .or_else(|| Country::from_name(&puzzle.answer))
                .map(country_card)
        }
        Round::HighLow(round) => high_low::review(round),
        Round::Reverse(_) => None,
        Round::Rps(contest) => rps::report(contest, store),
    }
}
