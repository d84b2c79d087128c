//! The end of a day's lesson: how it went, and what is due tomorrow.

use std::rc::Rc;

use yew::prelude::*;

use super::lesson::Action;
use crate::link::Route;
use crate::rules::countries::{Country, Wording};
use crate::rules::hangman::Standing;
use crate::rules::learn::{Fact, Kind, Knowledge, Plan, Session, Tally};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Bar, CardDialog, Figure, code_of, flag};

#[derive(Clone, Properties, PartialEq)]
pub struct SummaryProps {
    pub knowledge: Rc<Knowledge>,
    pub plan: Plan,
    pub extra: usize,
    pub takes_focus: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Summary(
    &SummaryProps {
        ref knowledge,
        plan,
        extra,
        takes_focus,
        ref send,
    }: &SummaryProps,
) -> Html {
    let (words, heading) = (use_words(), use_autofocus(takes_focus));
    let card = use_state(|| None);
    let on_change = use_callback(card.setter(), |country, card| card.set(country));
    let tally = Tally::of(knowledge);
    let has_more = Session::more(knowledge, plan, extra).is_some();
    html! {
        <div class="lesson-summary stack" data-testid="session-summary">
            <h2 ref={heading} tabindex="-1">{ words.learn_done(!knowledge.today().is_empty()) }</h2>
            if !knowledge.today().is_empty() {
                <dl class="figures">
                    <Figure term={words.learn_questions()} value={tally.facts as u32} />
                    <Figure term={words.learn_right_first_time()} value={tally.right as u32} />
                    <Figure term={words.learn_new_countries()} value={tally.countries.len() as u32} />
                </dl>
            }
            <p data-testid="tomorrow">{ outlook(knowledge, plan, &words) }</p>
            <div class="way-on">
                if has_more {
                    <button class="button" type="button" data-testid="learn-more"
                        onclick={send.reform(|_| Action::More)}>
                        { words.learn_more() }
                    </button>
                }
                <a class="button primary" href={Route::Atlas.href()}>{ words.your_atlas() }</a>
            </div>
            { progress(knowledge, plan, &words) }
            if !tally.missed.is_empty() {
                <section class="card">
                    <h3>{ words.learn_look_again() }</h3>
                    <ul class="countries">
                        { for tally.missed.iter().map(|&fact| missed(fact, &on_change, &words)) }
                    </ul>
                </section>
            }
            <CardDialog country={*card} is_in_lesson=true {on_change} />
        </div>
    }
}

fn outlook(knowledge: &Knowledge, plan: Plan, words: &Words) -> AttrValue {
    let tomorrow = knowledge.tomorrow();
    let session = Session::of(&tomorrow, plan, 0);
    match session.next_due(&tomorrow, plan) {
        _ if session.left() > 0 => words.learn_tomorrow(session.old, session.new),
        Some(due) => words.learn_next_in(due.0.saturating_sub(knowledge.day().0)),
        None => words.learn_all_off(),
    }
}

/// Bars that show how many of the plan's countries have been met, for each kind of fact.
fn progress(knowledge: &Knowledge, plan: Plan, words: &Words) -> Html {
    let facts = |kind| Fact::all().filter(move |&fact| fact.kind == kind && plan.holds(fact));
    let count = |kind, least| {
        facts(kind)
            .filter(|&fact| knowledge.standing(fact) >= least)
            .count() as u32
    };
    let kinds: Vec<_> = Kind::ALL
        .into_iter()
        .filter(|&kind| plan.asks(kind))
        .collect();
    html! {
        if let Some(&first) = kinds.first() {
            <section class="card">
                <h3>{ words.learn_met_so_far(facts(first).count()) }</h3>
                <ul class="bars">
                    for kind in kinds {
                        <Bar label={words.kind_name(kind)} value={count(kind, Standing::Seen)}
                            most={count(kind, Standing::Unseen)} />
                    }
                </ul>
            </section>
        }
    }
}

fn missed(
    Fact { country, kind }: Fact,
    on_open: &Callback<Option<Country>>,
    words: &Words,
) -> Html {
    html! {
        <li>
            <button type="button" data-country={code_of(country)}
                onclick={on_open.reform(move |_| Some(country))}>
                { flag(country, "".into()) }
                <span>{ words.country_name(country) }</span>
                <small>
                    { " " }{ words.learn_missed_fact(kind, &words.country(country, Wording::Capital)) }
                </small>
            </button>
        </li>
    }
}
