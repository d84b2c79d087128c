//! A new country's card, before anything is asked of it.

use std::rc::Rc;

use yew::prelude::*;

use super::lesson::{Action, Lesson};
use super::voice::{Speak, Voice};
use crate::rules::countries::{Country, Wording};
use crate::rules::learn::Fact;
use crate::widgets::CountryCard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct MeetingProps {
    pub country: Country,
    pub lesson: Rc<Lesson>,
    pub voice: Voice,
    pub send: Callback<Action>,
}

#[component]
pub fn Meeting(
    &MeetingProps {
        country,
        ref lesson,
        voice,
        ref send,
    }: &MeetingProps,
) -> Html {
    let (words, next) = (use_words(), use_autofocus(lesson.number > 0));
    let pass = |fact| {
        let Fact::Country(_, kind) = fact else {
            return None;
        };
        let is_passed = lesson.attempt.round.has_passed(fact);
        if !is_passed && !lesson.knowledge.may_pass(fact) {
            return None;
        }
        Some(html! {
            <button class="button small" type="button" data-testid="pass" data-kind={kind.key()}
                aria-pressed={is_passed.to_string()}
                onclick={send.reform(move |_| Action::Pass(fact, !is_passed))}>
                { words.learn_pass(kind) }
            </button>
        })
    };
    let names = [
        words.country_name(country),
        words.country(country, Wording::Capital),
    ];
    html! {
        <div class="meeting" data-testid="meeting">
            <div id="new-country">
                <p class="eyebrow">{ words.learn_new_country() }</p>
                <CountryCard {country} is_in_lesson=true />
            </div>
            <div class="meeting-end">
                <div class="passes">{ for lesson.on_card(country).into_iter().filter_map(pass) }</div>
                <div class="way-on">
                    if let Voice::Ready(language) = voice {
                        <Speak text={format!("{}. {}", names[0], names[1])} {language} />
                    }
                    <button ref={next} class="button primary" type="button" data-testid="next"
                        aria-describedby="new-country" onclick={send.reform(|_| Action::Next)}>
                        { words.learn_next() }
                    </button>
                </div>
            </div>
        </div>
    }
}
