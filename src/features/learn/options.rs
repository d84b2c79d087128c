//! A lesson's options.

use yew::prelude::*;

use super::lesson::Action;
use super::saved::Listens;
use super::subject::Subject;
use crate::features::sets::{EarlierResults, HandInProps};
use crate::link::Route;
use crate::rules::countries::Continent;
use crate::rules::learn::{Kind, Plan};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{SoundFields, chips, radios};

#[derive(Clone, Properties, PartialEq)]
pub struct LessonOptionsProps {
    pub subject: Subject,
    pub plan: Plan,
    pub results: Option<HandInProps>,
    pub send: Callback<Action>,
}

#[component]
pub fn LessonOptions(
    &LessonOptionsProps {
        ref subject,
        plan,
        ref results,
        ref send,
    }: &LessonOptionsProps,
) -> Html {
    let (store, words, on_change) = (use_store(), use_words(), send.reform(Action::Plan));
    let continents =
        Continent::ALL.map(|continent| (Some(continent), words.continent_name(continent)));
    let places = [(None, words.pool_world())].into_iter().chain(continents);
    let switch = || [true, false].map(|is_on| (is_on, words.switch(is_on)));
    let listening = |Listens(listens)| words.learn_dictation_name(listens);
    let is_world = *subject == Subject::World;
    html! {
        <>
            if is_world {
                { chips(words.learn_where(), places, plan.continent, &on_change.reform(move |continent| Plan { continent, ..plan })) }
            }
            if subject.is_set() {
                { radios(words.learn_dictation(), store.settings.get(), listening, &store.on_choose()) }
            } else {
                <div class="switches">
                    for kind in Kind::ALL.into_iter().filter(|_| is_world) {
                        { chips(words.kind_name(kind), switch(), plan.asks(kind), &on_change.reform(move |is_on| plan.with(kind, is_on))) }
                    }
                    { chips(words.learn_in_words(), switch(), plan.is_in_words, &on_change.reform(move |is_in_words| Plan { is_in_words, ..plan })) }
                </div>
            }
            <SoundFields />
            if subject.is_set() || subject.is_test() {
                <button class="button" type="button" data-testid="restart" data-closes=""
                    onclick={send.reform(|_| Action::StartAgain)}>
                    { words.set_start_again() }
                </button>
            } else {
                <a href={Route::Tests.href()}>{ words.tests_title() }</a>
            }
            if let Some(HandInProps { link, pupil, .. }) = results {
                <EarlierResults {link} current={pupil.clone()} />
            }
        </>
    }
}
