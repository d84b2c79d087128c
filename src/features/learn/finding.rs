//! A question that is answered by a tap on the map.

use yew::prelude::*;

use super::lesson::Action;
use super::message::prompt;
use super::onward::{Onward, QuestionProps};
use crate::rules::learn::{Plan, Recall};
use crate::widgets::Feedback;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::map::{Focus, Names, Paint, ZoomMap};
use crate::widgets::words::use_words;

#[component]
pub fn Finding(
    QuestionProps {
        asking,
        plan,
        message,
        takes_focus,
        send,
    }: &QuestionProps,
) -> Html {
    let (words, heading) = (use_words(), use_autofocus(*takes_focus));
    let question = &asking.question;
    let (country, recall) = (question.fact.country, question.recall());

    let answer = recall.map(|_| country);
    let named: Vec<_> = answer.into_iter().chain(question.mistaken_for()).collect();
    let focus = match recall {
        Some(Recall::Missed) => Focus::Countries(named.clone()),
        _ => Focus::Continent(country.continent()),
    };
    let paint = Paint::by(|each| match Some(each) {
        each if each == answer => "known",
        each if each == question.mistaken_for() => "mistaken",
        _ => "land",
    });
    let in_words = Plan {
        is_in_words: true,
        ..*plan
    };
    html! {
        <div class="board finding">
            <div class="stage" data-testid="question" data-kind={question.fact.kind.key()}>
                <h2 ref={heading} class="prompt" tabindex="-1">{ prompt(question, *plan, &words) }</h2>
                <ZoomMap {focus} {paint} names={Names::Only(named)} on_tap={send.reform(Action::Tap)}
                    label={words.learn_map(&words.continent_name(country.continent()))} />
                if recall.is_none() {
                    <button class="button small in-words" type="button" data-testid="in-words"
                        onclick={send.reform(move |_| Action::Plan(in_words))}>
                        { words.learn_ask_in_words() }
                    </button>
                }
            </div>
            <div class="panel">
                <Feedback message={message.clone()} turn={asking.turn} />
                if recall.is_some() {
                    <Onward {send} />
                } else {
                    <div class="way-on">
                        <button class="button" type="button" data-testid="dont-know"
                            onclick={send.reform(|_| Action::DontKnow)}>
                            { words.learn_dont_know() }
                        </button>
                    </div>
                }
            </div>
        </div>
    }
}
