//! Joins a lesson's reducer to storage, other tabs and the clock.

use yew::prelude::*;

use super::lesson::{Action, Lesson, Reading, Scene};
use super::saved::keep_plan;
use super::study_day::use_study_day;
use super::subject::Subject;
use crate::browser::{clock, history, storage};
use crate::widgets::Visit;
use crate::widgets::hooks::use_on_change;
use crate::widgets::store::{use_saving, use_store};
use crate::widgets::words::use_words;

/// A lesson keeps its date when the day turns, until the player pauses for this long.
const PAUSE_MS: u64 = 15 * 60 * 1000;

/// A longer pause adds only this much to a test's time, since the player has gone away.
const LONGEST_THOUGHT_MS: u32 = 2 * 60 * 1000;

/// The browser is asked to keep our storage at the first answer, and then once in this many.
const ASK_TO_PERSIST_EVERY: usize = 500;

#[hook]
pub fn use_lesson(subject: &Subject, visit: Visit) -> (UseReducerHandle<Lesson>, Callback<Action>) {
    let (store, lexicon, today) = (use_store(), use_words().lexicon(), use_study_day());
    let lesson = use_reducer_eq(|| {
        let reading = Reading::of(subject, &store.read(), today, &lexicon);
        Lesson::open(subject.clone(), reading, visit.seed, visit.bookmark)
    });

    let last_played = use_mut_ref(|| 0);
    let (dispatcher, reader, played) = (lesson.dispatcher(), store.clone(), last_played.clone());
    let follow = use_callback(
        (subject.clone(), lesson.knowledge.day(), lexicon.clone()),
        move |(), (subject, day, lexicon)| {
            let is_under_way = clock::now().abs_diff(*played.borrow()) < PAUSE_MS;
            let day = if is_under_way {
                *day
            } else {
                clock::study_day()
            };
            let reading = Reading::of(subject, &reader.read(), day, lexicon);
            dispatcher.dispatch(Action::Follow(reading.into()));
        },
    );
    use_on_change((lexicon, today), follow.clone());

    let (dispatcher, count) = (lesson.dispatcher(), lesson.unsaved.len());
    let asks_to_persist = lesson.knowledge.answer_count() % ASK_TO_PERSIST_EVERY == count;
    use_saving(lesson.changes(), follow, move |store, changes| {
        if let Some(changes) = changes {
            changes.keep(store, clock::now());
            if count > 0 {
                dispatcher.dispatch(Action::Saved(count));
                if asks_to_persist {
                    storage::ask_to_persist();
                }
            }
        }
    });
    // A reload or Back shows a summary again, but a link goes on to the next round.
    let bookmark = (lesson.scene == Scene::Summary).then_some(lesson.attempt.seed);
    use_effect_with(bookmark, |&bookmark| history::set_bookmark(bookmark));

    let (dispatcher, last_action) = (lesson.dispatcher(), use_mut_ref(clock::uptime));
    let send = use_callback((), move |action, ()| {
        last_played.replace(clock::now());
        let time = clock::uptime().wrapping_sub(last_action.replace(clock::uptime()));
        dispatcher.dispatch(Action::Wait(time.min(LONGEST_THOUGHT_MS)));
        if let Action::Plan(plan) = action {
            store.write(|store| keep_plan(store, plan));
        }
        dispatcher.dispatch(action);
    });
    (lesson, send)
}
