//! Joins a lesson's reducer to storage, other tabs and the date.

use yew::prelude::*;

use super::lesson::{Action, Lesson, Reading};
use super::saved::{keep_answers, keep_plan};
use crate::browser::{clock, storage};
use crate::rules::daily::Day;
use crate::widgets::hooks::use_on_change;
use crate::widgets::store::{use_saving, use_store};
use crate::widgets::words::use_words;

/// A lesson keeps its date past midnight, until the player pauses for this long.
const PAUSE_MS: u64 = 15 * 60 * 1000;

/// The browser is asked to keep our storage at the first answer, and then once in this many.
const ASK_TO_PERSIST_EVERY: usize = 500;

#[hook]
pub fn use_lesson(today: Day) -> (UseReducerHandle<Lesson>, Callback<Action>) {
    let (store, lexicon) = (use_store(), use_words().lexicon());
    let lesson = use_reducer_eq(|| Lesson::open(Reading::of(&store.read(), today, &lexicon)));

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
    let ((place, answers), dispatcher) = (lesson.unsaved(), lesson.dispatcher());
    let changes = (place, answers.to_vec(), lesson.open_lesson());
    let asks_to_persist = lesson.knowledge.answer_count() % ASK_TO_PERSIST_EVERY == answers.len();
    use_saving(
        changes,
        follow.clone(),
        move |store, (place, answers, open_lesson)| {
            keep_answers(store, *place, answers, clock::now());
            store.put("", open_lesson, clock::now());
            if !answers.is_empty() {
                dispatcher.dispatch(Action::Saved(place + answers.len()));
                if asks_to_persist {
                    storage::ask_to_persist();
                }
            }
        },
    );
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
            store.write(|store| keep_plan(store, plan));
        }
        dispatcher.dispatch(action);
    });
    (lesson, send)
}
