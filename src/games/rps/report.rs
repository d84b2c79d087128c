//! The habit report that ends a match against the Mind Reader.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::mind_reader::{Luck, Report, Shift};
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Match, Throw};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Bar, Details, Share};

#[derive(Properties, PartialEq)]
pub struct HabitReportProps {
    pub contest: Match,
    /// Goes at the end of the card.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HabitReport(HabitReportProps { contest, children }: &HabitReportProps) -> Html {
    let exchanges = contest.exchanges();
    let (words, report) = (use_words(), Report::of(exchanges));
    html! {
        <div class="card report">
            <h2>{ words.report_title() }</h2>
            <div data-testid="habits">
                for finding in findings(&report, contest, &words) {
                    <p>{ finding }{ " " }</p>
                }
            </div>
            <ul class="bars">
                for throw in Throw::ALL {
                    <Bar label={words.throw_name(throw)}
                        value={report.throws[throw as usize] as u32} most={exchanges.len() as u32} />
                }
            </ul>
            <Details summary={words.report_reactions()}
                starts_open={report.reactions.iter().any(|reaction| reaction.habit.is_some())}>
                { reactions(&report, &words) }
                <p class="note">{ words.report_shifts_explained() }</p>
            </Details>
            <p>{ luck(report.luck, contest, &words).join(" ") }</p>
            <Share text={boast(contest, &words)} behind={html! {}} />
            { children.clone() }
        </div>
    }
}

fn reactions(report: &Report, words: &Words) -> Html {
    html! {
        <table>
            <thead>
                <tr>
                    <th>{ words.report_next_throw() }</th>
                    for shift in Shift::ALL {
                        <th>{ words.report_shift(shift) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for reaction in &report.reactions {
                    <tr>
                        <th scope="row">{ words.report_after(reaction.after) }</th>
                        for count in reaction.shifts {
                            <td>{ count }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn findings(report: &Report, contest: &Match, words: &Words) -> Vec<AttrValue> {
    let favourite = report
        .favourite
        .map(|throw| words.report_favourite(&words.throw_name(throw)));
    let habits = report
        .reactions
        .iter()
        .filter_map(|reaction| Some(words.report_habit(reaction.after, reaction.habit?)));
    let findings: Vec<_> = favourite.into_iter().chain(habits).collect();
    if !findings.is_empty() {
        findings
    } else if was_read(report.luck, contest) {
        vec![words.report_pattern()]
    } else {
        vec![words.report_no_habit()]
    }
}

/// Whether the Mind Reader won a fair match by more than luck. Then it found a pattern, if
/// not one of the twelve that a report looks for.
fn was_read(luck: Luck, contest: &Match) -> bool {
    let is_fair = !contest.helped() && !contest.progress().gave_up;
    is_fair && luck.beyond_luck && luck.losses > luck.wins
}

/// The odds hold only for a match that was played to its end without peeking.
fn luck(luck: Luck, contest: &Match, words: &Words) -> Vec<AttrValue> {
    if contest.helped() {
        return vec![words.report_peeked()];
    }
    if contest.progress().gave_up {
        return vec![words.report_unfinished()];
    }
    let mut sentences = vec![words.report_score(luck.wins, luck.losses)];
    if luck.percent < 100 {
        sentences.push(words.report_odds(luck.percent));
    }
    sentences.push(match luck.beyond_luck {
        false => words.report_luck(),
        true if luck.wins > luck.losses => words.report_outplayed(),
        true => words.report_read(),
    });
    sentences
}

fn boast(contest: &Match, words: &Words) -> AttrValue {
    words.verdict_to_share(
        contest.helped(),
        contest.count(Outcome::Lost),
        contest.exchanges().len(),
        &page::address_of(&Route::Game(Game::Rps).href()),
    )
}
