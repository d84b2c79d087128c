//! Joins a lesson's reducer to storage, other tabs and the date.

use yew::prelude::*;

use super::lesson::{Action, Lesson, Reading};
use crate::browser::{clock, storage};
use crate::rules::daily::Day;
use crate::widgets::hooks::use_on_change;
use crate::widgets::store::{use_other_tabs, use_store};
use crate::widgets::words::use_words;

/// A lesson that is being played keeps its day past midnight, until so long a pause.
const PAUSE_MS: u64 = 15 * 60 * 1000;

/// The browser is asked to keep our storage at the first answer, and again after so many.
const ANSWERS_PER_PLEA: usize = 500;

#[hook]
pub fn use_lesson(today: Day) -> (UseReducerHandle<Lesson>, Callback<Action>) {
    let (store, lexicon) = (use_store(), use_words().lexicon());
    let lesson = use_reducer_eq(|| Lesson::open(Reading::of(&store.read(), today, &lexicon)));
    use_saving(&lesson);

    let last_played = use_mut_ref(|| 0);
    let (dispatcher, reader, played) = (lesson.dispatcher(), store.clone(), last_played.clone());
    let follow = use_callback(
        (lesson.knowledge.day(), lexicon.clone()),
        move |(), (day, lexicon)| {
            let is_under_way = clock::now().abs_diff(*played.borrow()) < PAUSE_MS;
            let day = if is_under_way { *day } else { clock::today() };
            dispatcher.dispatch(Action::Follow(
                Reading::of(&reader.read(), day, lexicon).into(),
            ));
        },
    );
    use_other_tabs(follow.clone());
    use_on_change(lexicon, follow.clone());
    use_effect_with(
        (today != lesson.knowledge.day(), follow),
        |(is_stale, follow)| {
            if *is_stale {
                follow.emit(());
            }
        },
    );

    let dispatcher = lesson.dispatcher();
    let send = use_callback((), move |action, ()| {
        last_played.replace(clock::now());
        if let Action::Plan(plan) = action {
            store.write(|store| store.keep_plan(plan));
        }
        dispatcher.dispatch(action);
    });
    (lesson, send)
}

#[hook]
fn use_saving(lesson: &UseReducerHandle<Lesson>) {
    let (store, dispatcher) = (use_store(), lesson.dispatcher());
    let (place, answers) = lesson.unsaved();
    let changes = (
        place,
        answers.to_vec(),
        lesson.open_lesson(),
        lesson.learning(),
    );
    use_effect_with(changes, move |(place, answers, open_lesson, learning)| {
        store.write(|store| {
            store.keep_answers(*place, answers, clock::now());
            store.keep_open_lesson(open_lesson);
            store.keep_learning(*learning, clock::now());
        });
        if !answers.is_empty() {
            dispatcher.dispatch(Action::Saved(place + answers.len()));
            if learning.answers % ANSWERS_PER_PLEA == answers.len() {
                storage::ask_to_persist();
            }
        }
    });
}
