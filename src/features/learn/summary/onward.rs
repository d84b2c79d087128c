//! The ways on from a summary: another round, or another deck.

use std::rc::Rc;

use yew::prelude::*;

use crate::features::learn::lesson::{Action, Dealing, Lesson};
use crate::features::learn::subject::Subject;
use crate::features::learn::waiting::waiting;
use crate::link::Route;
use crate::widgets::store::use_stored;
use crate::widgets::words::{Words, use_words};

/// The first button is the main one, unless it starts again.
pub fn buttons(lesson: &Lesson, send: &Callback<Action>, words: &Words) -> Html {
    let subject = &lesson.subject;
    let can_deal = |dealing: &Dealing| !lesson.facts_for(*dealing).is_empty();
    let dealings: &[Dealing] = match subject {
        _ if subject.is_test() => &[Dealing::Misses],
        Subject::Country(_) => &[Dealing::Anyway],
        _ if can_deal(&Dealing::Due) => &[Dealing::Due],
        _ => &[Dealing::More, Dealing::Anyway],
    };
    let deal = |dealing| {
        let (id, label) = match dealing {
            Dealing::Due => ("next-round", words.learn_next_round()),
            Dealing::More => ("learn-more", words.learn_more(subject.is_set())),
            Dealing::Anyway => ("practise-anyway", words.learn_anyway()),
            Dealing::Misses => ("practise-misses", words.test_practise_misses()),
        };
        (id, label, send.reform(move |_| Action::Deal(dealing)))
    };
    let mut buttons: Vec<_> = dealings
        .iter()
        .copied()
        .filter(can_deal)
        .map(deal)
        .collect();
    let has_main = !buttons.is_empty();
    if subject.is_test() {
        buttons.push((
            "start-again",
            words.test_again(),
            send.reform(|_| Action::StartAgain),
        ));
    }
    html! {
        <div class="way-on">
            for (place, (id, label, onclick)) in buttons.into_iter().enumerate() {
                <button class={classes!("button", (has_main && place == 0).then_some("primary"))}
                    type="button" data-testid={id} {onclick}>
                    { label }
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OtherDecksProps {
    pub lesson: Rc<Lesson>,
}

/// The other decks that have questions left today, and then the pages that belong with this one.
#[component]
pub fn OtherDecks(OtherDecksProps { lesson }: &OtherDecksProps) -> Html {
    let words = use_words();
    let decks = use_stored(lesson.clone(), |store, lesson| {
        let is_offered = lesson.subject.is_scheduled();
        let mut decks = waiting(store, &lesson.knowledge);
        decks.retain(|deck| {
            !is_offered || !deck.facts.iter().all(|it| lesson.deck.facts().contains(it))
        });
        decks
    });
    let pages = match lesson.subject.is_set() {
        true => vec![(Route::Sets, words.set_more_sets())],
        false => vec![
            (Route::Atlas, words.your_atlas()),
            (Route::Tests, words.tests_title()),
        ],
    };
    html! {
        <>
            if !decks.is_empty() {
                <section class="card other-decks" data-testid="other-decks">
                    <h3>{ words.learn_also_waiting() }</h3>
                    for deck in decks.iter() {
                        <a class="button" href={deck.route.href()}>
                            <bdi>{ deck.title.as_ref().map_or_else(|| words.learn_title(), |title| words.set_title(title)) }</bdi>
                            <span class="note">{ " " }{ words.learn_left_today(deck.facts.len()) }</span>
                        </a>
                    }
                </section>
            }
            <nav class="row summary-links">
                for (route, label) in pages {
                    <a href={route.href()}>{ label }</a>
                }
            </nav>
        </>
    }
}
