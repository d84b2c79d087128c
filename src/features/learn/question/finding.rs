//! A question that is answered by a tap on the map.

use yew::prelude::*;

use super::panel::{Onward, QuestionProps, dont_know, marking};
use crate::features::learn::lesson::{Action, Move};
use crate::rules::learn::{Form, Heard, Kind, Plan, Verdict};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::map::{Focus, Names, Paint, ZoomMap};
use crate::widgets::words::use_words;

#[component]
pub fn Finding(props: &QuestionProps) -> Html {
    let (words, heading) = (use_words(), use_autofocus(props.takes_focus()));
    let QuestionProps { question, send, .. } = props;
    let Form::Tap(country) = question.form else {
        return html! {};
    };
    let answer = question.marking().map(|_| country);
    let mistaken_for = question.marking().and_then(|marking| match marking.heard {
        Heard::Country(other) => Some(other),
        _ => None,
    });
    let named: Vec<_> = answer.into_iter().chain(mistaken_for).collect();
    let focus = match question.marking().map(|marking| marking.verdict) {
        Some(Verdict::Wrong) => Focus::Countries(named.clone()),
        _ => Focus::Continent(country.continent()),
    };
    let paint = Paint::by(|each| match Some(each) {
        each if each == answer => "known",
        each if each == mistaken_for => "mistaken",
        _ => "land",
    });
    let in_words = Plan {
        is_in_words: true,
        ..props.lesson.plan
    };
    html! {
        <div class="board finding">
            <div class="stage" data-testid="question" data-kind={Kind::Place.key()}>
                <h2 ref={heading} class="prompt" tabindex="-1">
                    { words.ask_where(&words.country_with_article(country)) }
                </h2>
                <ZoomMap {focus} {paint} names={Names::Only(named)}
                    on_tap={send.reform(|tap| Action::Move(Move::Tap(tap)))}
                    label={words.learn_map(&words.continent_name(country.continent()))} />
                if answer.is_none() {
                    <button class="button small in-words" type="button" data-testid="in-words"
                        onclick={send.reform(move |_| Action::Plan(in_words))}>
                        { words.learn_ask_in_words() }
                    </button>
                }
            </div>
            <div class="panel">
                { marking(props, false, &words) }
                if answer.is_some() {
                    <Onward ..props.clone() />
                } else {
                    <div class="way-on">{ dont_know(props, "button", &words) }</div>
                }
            </div>
        </div>
    }
}
