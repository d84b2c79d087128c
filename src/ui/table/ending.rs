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
use crate::ui::hooks::use_delay;
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{Choice, Chooser, country_card, element, text};
use crate::ui::{high_low, names, rps};

/// Somebody still tapping moves as the round ends must not dismiss its result.
const WAKES_AFTER_MS: u32 = 600;

static ANSWERS: [Choice; 3] = [
    Choice::new("again", "Yes").letter('y'),
    Choice::new("exit", "No").letter('n'),
    Choice::new("rematch", "Rematch"),
];

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub store: StoreHandle,
    pub source: Source,
    pub save: Save,
    pub send: Callback<Action>,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let EndingProps {
        store,
        source,
        save,
        send,
    } = props;
    let awake = use_state(|| false);
    let wake = awake.setter();
    use_delay(0, WAKES_AFTER_MS, Box::new(move || wake.set(true)));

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
    let chooser = html! { <Chooser class="answers" {choices} asleep={!*awake} {on_pick} /> };
    let question = text("p", "question", question(source, save, &store.read()));

    element(
        "div",
        "ending",
        &[
            result(save, &store.read()),
            challenge::comparison(source, &save.round),
            debrief(save, store),
            challenge::invitation(&save.round),
            element("div", "again", &[question, chooser]),
        ],
    )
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

fn result(save: &Save, store: &Store) -> Html {
    let outcome = save.round.outcome().unwrap_or(Outcome::Tied);
    let heading = match outcome {
        Outcome::Won => "You won!",
        Outcome::Lost => "You lost",
        Outcome::Tied if save.mode == Mode::Reverse => "Found it!",
        Outcome::Tied => "A tie",
    };
    let mut facts = match &save.round {
        Round::Hangman(round) => vec![fact("Answer", "answer", &round.puzzle().answer)],
        Round::HighLow(round) => vec![fact(
            "Number",
            "answer",
            &round.puzzle().secret().to_string(),
        )],
        Round::Reverse(round) => vec![fact(
            "Number",
            "answer",
            &round.found().unwrap_or_default().to_string(),
        )],
        Round::Rps(_) => Vec::new(),
    };
    if let (Round::HighLow(round), Outcome::Won) = (&save.round, outcome) {
        facts.push(fact("Score", "score", &round.score().to_string()));
    }
    if save.mode.has_streak() {
        let tally = Tally::of_mode(store.history(), save.mode);
        facts.push(fact("Streak", "streak", &names::number(tally.streak)));
        facts.push(fact(
            "Best",
            "best-streak",
            &names::number(tally.best_streak),
        ));
    }
    let note = match (&save.round, save.round.helped()) {
        _ if save.mode == Mode::Against(Opponent::Cheater) => {
            "Matches against the Cheater leave your streaks alone."
        }
        (Round::Rps(_), true) => "Helped: you peeked, so this match counts for no streak.",
        (_, true) => "Played with help.",
        (_, false) => "",
    };
    let heading = html! {
        <h2 tabindex="-1" data-focus="" data-testid="outcome" data-result={outcome.key()} aria-describedby="feedback">
            { heading }
        </h2>
    };
    let facts = if facts.is_empty() {
        Html::default()
    } else {
        element("dl", "", &facts)
    };
    element("div", "result", &[heading, facts, text("p", "note", note)])
}

fn fact(label: &str, id: &'static str, value: &str) -> Html {
    element(
        "div",
        id,
        &[
            text("dt", "", label),
            html! { <dd data-testid={id}>{ value }</dd> },
        ],
    )
}

fn debrief(save: &Save, store: &StoreHandle) -> Html {
    match &save.round {
        Round::Hangman(round) => {
            let country = round
                .puzzle()
                .country()
                .or_else(|| Country::from_name(&round.puzzle().answer));
            country.map(country_card).unwrap_or_default()
        }
        Round::HighLow(round) => high_low::review(round),
        Round::Reverse(_) => Html::default(),
        Round::Rps(contest) => rps::report(contest, store),
    }
}
