//! The menu's row for today's lesson, with how many questions it has left.

use yew::prelude::*;

use super::today::today;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::widgets::RowLink;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[derive(Clone, Copy, PartialEq)]
struct Due {
    questions: usize,
    has_begun: bool,
}

#[derive(Properties, PartialEq)]
pub struct LearnRowProps {
    pub today: Day,
}

/// Counting needs the review schedule and every answer, so the menu doesn't wait for it.
#[component]
pub fn LearnRow(&LearnRowProps { today }: &LearnRowProps) -> Html {
    let (words, due) = (use_words(), use_state_eq(|| None));
    let report = use_callback(due.setter(), |counted, due| due.set(Some(counted)));
    let questions = due.map(|due: Due| due.questions);
    let note = questions.map(|questions| words.learn_left_today(questions));
    html! {
        <>
            <RowLink id={questions.map(|_| "menu-learn")} due={questions} route={Route::Learn}
                picture="flags" label={words.learn_title()} note={note.unwrap_or_default()}>
                if let Some(due) = due.filter(|due| due.has_begun && due.questions > 0) {
                    <span class="badge" aria-hidden="true" data-testid="due">
                        <b>{ words.digits(due.questions as u32) }</b>
                    </span>
                }
            </RowLink>
            { lazy_unseen(move || counter(today, report.clone())) }
        </>
    }
}

part! { menu_learn: fn counter(day: Day, report: Callback<Due>) -> Html { html! { <Counter {day} {report} /> } } }

#[derive(Properties, PartialEq)]
struct CounterProps {
    day: Day,
    report: Callback<Due>,
}

#[component]
fn Counter(props: &CounterProps) -> Html {
    let due = *use_stored(props.day, |store, &day| {
        let (knowledge, session) = today(store, day);
        Due {
            questions: session.left(),
            has_begun: knowledge.answer_count() > 0,
        }
    });
    use_effect_with((due, props.report.clone()), |(due, report)| {
        report.emit(*due)
    });
    html! {}
}
