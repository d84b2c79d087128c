//! A new country's card, before anything is asked of it.

use yew::prelude::*;

use super::lesson::Action;
use crate::rules::countries::Country;
use crate::widgets::CountryCard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct MeetingProps {
    pub country: Country,
    pub takes_focus: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Meeting(
    &MeetingProps {
        country,
        takes_focus,
        ref send,
    }: &MeetingProps,
) -> Html {
    let (words, next) = (use_words(), use_autofocus(takes_focus));
    html! {
        <div class="meeting" data-testid="meeting">
            <div id="new-country">
                <p class="eyebrow">{ words.learn_new_country() }</p>
                <CountryCard {country} is_in_lesson=true />
            </div>
            <div class="way-on">
                <button class="button" type="button" data-testid="pass"
                    onclick={send.reform(|_| Action::Pass)}>
                    { words.learn_pass() }
                </button>
                <button ref={next} class="button primary" type="button" data-testid="next"
                    aria-describedby="new-country" onclick={send.reform(|_| Action::Next)}>
                    { words.learn_next() }
                </button>
            </div>
        </div>
    }
}
