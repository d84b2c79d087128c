//! The menu's row for lessons, with how many questions all decks have left today.

use yew::prelude::*;

use super::study_day::use_study_day;
use super::waiting::{waiting, world_today};
use crate::link::Route;
use crate::widgets::RowLink;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[derive(Clone, PartialEq)]
struct Due {
    questions: usize,
    /// False while the count is only that of the world's first lesson.
    is_waiting: bool,
    /// The first deck that has any. Its summary leads on to the others.
    route: Route,
    /// The row's name, if that deck is a set.
    title: Option<AttrValue>,
}

/// Counting needs the review schedule and every answer, so the menu doesn't wait for it.
#[component]
pub fn LearnRow() -> Html {
    let (words, due) = (use_words(), use_state_eq(|| None::<Due>));
    let report = use_callback(due.setter(), |counted, due| due.set(Some(counted)));
    let questions = due.as_ref().map(|due| due.questions);
    let note = questions.map(|questions| words.learn_left_today(questions));
    let route = due.as_ref().map_or(Route::LESSON, |due| due.route.clone());
    let title = due.as_ref().and_then(|due| due.title.clone());
    html! {
        <>
            <RowLink id={questions.map(|_| "menu-learn")} due={questions} {route} picture="flags"
                label={title.unwrap_or_else(|| words.learn_title())} note={note.unwrap_or_default()}>
                if let Some(due) = due.as_ref().filter(|due| due.is_waiting) {
                    <span class="badge" aria-hidden="true" data-testid="due">
                        <b>{ words.digits(due.questions as u32) }</b>
                    </span>
                }
            </RowLink>
            { lazy_unseen(move || counter(report.clone())) }
        </>
    }
}

part! { menu_learn: fn counter(report: Callback<Due>) -> Html { html! { <Counter {report} /> } } }

#[derive(Properties, PartialEq)]
struct CounterProps {
    report: Callback<Due>,
}

#[component]
fn Counter(props: &CounterProps) -> Html {
    let inputs = (use_study_day(), use_words());
    let due = use_stored(inputs, |store, (day, words)| {
        let (knowledge, in_the_world) = world_today(store, *day);
        let decks = waiting(store, &knowledge);
        let first = decks.first();
        Due {
            questions: match first {
                Some(_) => decks.iter().map(|deck| deck.facts.len()).sum(),
                None => in_the_world,
            },
            is_waiting: first.is_some(),
            route: first.map_or(Route::LESSON, |deck| deck.route.clone()),
            title: first
                .filter(|deck| deck.title.is_some())
                .map(|_| words.learn_your_words()),
        }
    });
    use_effect_with((due, props.report.clone()), |(due, report)| {
        report.emit((**due).clone())
    });
    html! {}
}
