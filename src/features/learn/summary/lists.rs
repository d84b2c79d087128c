//! A summary's lists: the answers to look at again, and the facts that the player passed over.

use std::rc::Rc;

use yew::prelude::*;

use crate::features::learn::lesson::Action;
use crate::features::learn::question::letters;
use crate::rules::countries::{Country, Wording};
use crate::rules::learn::{Deck, Fact, Kind, Mark, difference, nearest_word};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{CardDialog, code_of, flag, picture_clue};

#[derive(Properties, PartialEq)]
pub struct MarksProps {
    pub marks: Vec<Mark>,
    pub deck: Rc<Deck>,
    /// A test gave no marks as it went, so it lists the right answers too.
    pub is_test: bool,
}

#[component]
pub fn Marks(
    MarksProps {
        marks,
        deck,
        is_test,
    }: &MarksProps,
) -> Html {
    let (words, card) = (use_words(), use_state(|| None));
    let on_change = use_callback(card.setter(), |country, card| card.set(country));
    let row = |mark: &&Mark| match mark.first.fact {
        Fact::Country(country, kind) => html! {
            <li>
                <button type="button" data-country={code_of(country)}
                    onclick={on_change.reform(move |_| Some(country))}>
                    { fact_of(country, kind, &mark.first.typed, &words) }
                </button>
            </li>
        },
        Fact::Word(_) => word(mark, deck, &words),
    };
    let list = |id: &'static str, heading: AttrValue, marks: Vec<&Mark>| {
        html! {
            if !marks.is_empty() {
                <section class="card" data-testid={id}>
                    <h3>{ heading }</h3>
                    <ul class="countries marks-list">{ for marks.iter().map(row) }</ul>
                </section>
            }
        }
    };
    let (right, others): (_, Vec<_>) = marks.iter().partition(|mark| mark.is_right());
    let (mended, others) = others.into_iter().partition(|it| *is_test && it.is_mended);
    html! {
        <>
            { list("missed", words.learn_look_again(), others) }
            if *is_test {
                { list("mended", words.learn_mended(), mended) }
                { list("were-right", words.learn_right_first_time(), right) }
            }
            <CardDialog country={*card} is_in_lesson=true {on_change} />
        </>
    }
}

fn fact_of(country: Country, kind: Kind, typed: &str, words: &Words) -> Html {
    html! {
        <>
            { flag(country, "".into()) }
            <span>
                { words.country_name(country) }
                if !typed.is_empty() {
                    <i class="note">{ " " }{ words.learn_you_typed() }{ " " }<q translate="no">{ typed }</q></i>
                }
            </span>
            <small>{ " " }{ words.learn_missed_fact(kind, &words.country(country, Wording::Capital)) }</small>
        </>
    }
}

fn word(mark: &Mark, deck: &Deck, words: &Words) -> Html {
    let (Some(entry), Some(set)) = (deck.entry(mark.first.fact), deck.set()) else {
        return html! {};
    };
    let (typed, language) = (&mark.first.typed, set.alphabet.language());
    let compared = if typed.is_empty() { &entry.word } else { typed };
    let (_, word) = nearest_word(set, entry, compared);
    let [theirs, ours] = difference(compared, word, set.alphabet);
    html! {
        <li class="word-mark">
            <span>
                <b>{ letters(&ours, false, language) }</b>
                if !typed.is_empty() {
                    <i class="note">{ " " }{ words.learn_you_typed() }{ " " }{ letters(&theirs, true, language) }</i>
                }
            </span>
            { picture_clue(&entry.clue).unwrap_or_else(|| html! { <small translate="no" dir="auto">{ " " }{ &entry.clue }</small> }) }
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct PassedProps {
    pub facts: Vec<Fact>,
    pub send: Callback<Action>,
}

#[component]
pub fn Passed(PassedProps { facts, send }: &PassedProps) -> Html {
    let words = use_words();
    html! {
        if !facts.is_empty() {
            <section class="card" data-testid="passed">
                <h3>{ words.learn_passed() }</h3>
                <ul class="countries marks-list">
                    for &fact in facts {
                        if let Fact::Country(country, kind) = fact {
                            <li class="word-mark passed">
                                { fact_of(country, kind, "", &words) }
                                <button class="quiet" type="button" data-testid="undo-pass"
                                    onclick={send.reform(move |_| Action::Pass(fact, false))}>
                                    { words.undo_delete() }
                                </button>
                            </li>
                        }
                    }
                </ul>
            </section>
        }
    }
}
