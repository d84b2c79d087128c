//! The end of a match.

use yew::prelude::*;

use super::report::HabitReport;
use crate::browser::page;
use crate::link::Route;
use crate::rules::mind_reader::Report;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match, Opponent};
use crate::table::{Ended, Ending};
use crate::widgets::Share;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn RpsEnding(Ended { seat, save, result }: &Ended<Match>) -> Html {
    let (words, contest) = (use_words(), &save.round);
    let opponent = contest.progress().opponent;
    let note = match opponent {
        Opponent::Cheater => Some(words.cheater_note()),
        Opponent::Random | Opponent::MindReader => result.helped.then(|| words.peeked_note()),
    };
    let has_report =
        opponent == Opponent::MindReader && contest.exchanges().len() >= Report::FEWEST_THROWS;
    let verdict = verdict(contest, &words).map(|verdict| {
        html! {
            <>
                <p class="verdict" data-testid="verdict">{ verdict }</p>
                if has_report {
                    <Share text={boast(contest, &words)} copy_unseen={words.copy_verdict()} />
                }
            </>
        }
    });
    let debrief = has_report.then(|| html! { <HabitReport contest={contest.clone()} /> });
    html! {
        <Ending seat={seat.clone()} result={*result} {verdict} {note} {debrief}
            was_played_fast={contest.progress().length != Length::SINGLE} />
    }
}

/// The Mind Reader has called a throw when it played what beats it.
fn verdict(contest: &Match, words: &Words) -> Option<AttrValue> {
    let progress = contest.progress();
    match *contest.exchanges() {
        [] => None,
        [only] if progress.length == Length::SINGLE => Some(match only.outcome() {
            Outcome::Won => words.throw_beats(only.player),
            Outcome::Lost => words.throw_beats(only.computer),
            Outcome::Tied => words.throws_match(),
        }),
        ref all => (progress.opponent == Opponent::MindReader)
            .then(|| words.verdict(contest.count(Outcome::Lost), all.len())),
    }
}

fn boast(contest: &Match, words: &Words) -> AttrValue {
    words.verdict_to_share(
        contest.helped(),
        contest.count(Outcome::Lost),
        contest.exchanges().len(),
        &page::address_of(&Route::Rps.href()),
    )
}
