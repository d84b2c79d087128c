//! The end of a match.

use yew::prelude::*;

use super::forget_me::ForgetMe;
use super::report::HabitReport;
use super::saved::LastReport;
use crate::rules::mind_reader::Report;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match, Opponent};
use crate::table::{Command, Ended, Ending};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn RpsEnding(Ended { save, ending }: &Ended<Match>) -> Html {
    let (words, contest) = (use_words(), &save.round);
    let opponent = contest.progress().opponent;
    let note = match opponent {
        Opponent::Cheater => Some(words.cheater_note()),
        Opponent::Random | Opponent::MindReader => contest.helped().then(|| words.peeked_note()),
    };
    let note = note.or(ending.note.clone());
    let has_report =
        opponent == Opponent::MindReader && contest.exchanges().len() >= Report::FEWEST_THROWS;
    let store = use_store();
    // An ending that is only shown again brings back no report that was replaced or forgotten.
    let is_new = has_report && ending.takes_focus && !ending.is_look_back;
    let report = is_new.then(|| LastReport((**save).clone()));
    use_effect_with(save.id, move |_| {
        if let Some(report) = report {
            store.write(|store| store.put("", &report, 0));
        }
    });
    let verdict = verdict(contest, &words)
        .map(|verdict| html! { <p class="verdict" data-testid="verdict">{ verdict }</p> });
    let debrief = has_report.then(|| {
        html! {
            <HabitReport contest={contest.clone()}>
                <ForgetMe on_forget={ending.send.reform(|()| Command::Follow)} />
            </HabitReport>
        }
    });
    html! { <Ending {verdict} {note} {debrief} ..ending.clone() /> }
}

/// Which throw won a single round, or how many throws the Mind Reader guessed and beat.
fn verdict(contest: &Match, words: &Words) -> Option<AttrValue> {
    let progress = contest.progress();
    match *contest.exchanges() {
        [] => None,
        [only] if progress.length == Length::SINGLE => Some(match only.outcome() {
            Outcome::Won => words.throw_beats(only.player),
            Outcome::Lost => words.throw_beats(only.computer),
            Outcome::Tied => words.throws_match(),
        }),
        ref all => (progress.opponent == Opponent::MindReader && all.len() > 1)
            .then(|| words.verdict(contest.count(Outcome::Lost), all.len())),
    }
}
