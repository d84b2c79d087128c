//! The summary from top to bottom, and its figures.

use std::rc::Rc;

use yew::prelude::*;

use super::lists::{Marks, Passed};
use super::onward::{OtherDecks, buttons};
use super::outlook::Outlook;
use crate::features::learn::lesson::{Action, Dealing, Lesson};
use crate::features::learn::saved::{TestLine, scores};
use crate::features::learn::subject::Subject;
use crate::features::sets::{EarlierResults, HandInCard};
use crate::rules::learn::Score;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::store::use_stored;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Fact, Figure};

#[derive(Clone, Properties, PartialEq)]
pub struct SummaryProps {
    pub lesson: Rc<Lesson>,
    pub send: Callback<Action>,
}

#[component]
pub fn Summary(SummaryProps { lesson, send }: &SummaryProps) -> Html {
    let (words, heading) = (use_words(), use_autofocus(lesson.number > 0));
    let Lesson {
        subject, attempt, ..
    } = &**lesson;
    let is_test = subject.is_test();
    let marks = if is_test {
        attempt.marks()
    } else {
        attempt.round.marks()
    };
    let best = *use_stored((subject.key(), attempt.seed), |store, (key, seed)| {
        let is_earlier = |line: &TestLine| line.test == *key && line.seed != *seed;
        Score::best(
            scores(store)
                .into_iter()
                .filter(is_earlier)
                .map(|line| line.score),
        )
    });
    let right = marks.iter().filter(|mark| mark.is_right()).count() as u32;
    let is_round =
        matches!(subject, Subject::Country(_)) || !lesson.facts_for(Dealing::Due).is_empty();
    html! {
        <div class="lesson-summary stack" data-testid="session-summary">
            <h2 ref={heading} tabindex="-1">
                if is_test {
                    { words.test_score(&html! { <span data-testid="right-first-time">{ words.digits(right) }</span> }, marks.len()) }
                } else if is_round {
                    { words.learn_round_done() }
                } else {
                    { words.learn_done(!attempt.round.facts.is_empty()) }
                }
            </h2>
            if is_test {
                { test_figures(attempt.score(), best, &words) }
            } else {
                if !attempt.round.facts.is_empty() {
                    <dl class="figures">
                        <Figure term={words.learn_questions()} value={marks.len() as u32} />
                        <Figure term={words.learn_right_first_time()} value={right} id="right-first-time" />
                        if !subject.is_set() {
                            <Figure term={words.learn_new_countries()} id="new-countries"
                                value={attempt.round.new_countries as u32} />
                        }
                    </dl>
                }
                if !matches!(subject, Subject::Country(_)) {
                    <Outlook deck={&lesson.deck} knowledge={&lesson.knowledge} />
                }
            }
            // After a set's test, handing in is the next step.
            if !is_test {
                { buttons(lesson, send, &words) }
            }
            if subject.is_trial() {
                <p class="note">{ words.set_trial_note() }</p>
            }
            if let Some(results) = lesson.results() {
                if results.pupil.asked() > 0 {
                    <HandInCard ..results.clone() />
                }
                <EarlierResults link={results.link} current={results.pupil} />
            }
            if is_test {
                { buttons(lesson, send, &words) }
            }
            <Marks {marks} deck={&lesson.deck} {is_test} />
            <Passed facts={attempt.round.passed().collect::<Vec<_>>()} {send} />
            if !subject.is_trial() {
                <OtherDecks {lesson} />
            }
        </div>
    }
}

/// `earlier` is the best of the other times that this test was taken.
fn test_figures(score: Score, earlier: Option<Score>, words: &Words) -> Html {
    let best = Score::best([score].into_iter().chain(earlier)).unwrap_or(score);
    html! {
        <>
            <dl class="figures">
                <Fact term={words.test_time()} id="test-time">{ words.duration(score.time) }</Fact>
                <Fact term={words.test_best()} id="personal-best">
                    { words.class_score(best.right, best.count) }
                    <small>{ " " }{ words.duration(best.time) }</small>
                </Fact>
            </dl>
            if earlier.is_some_and(|earlier| earlier != best) {
                <p class="news" data-testid="new-best">{ words.test_new_best() }</p>
            }
        </>
    }
}
