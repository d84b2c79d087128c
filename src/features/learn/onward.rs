//! What both kinds of question share: their props, and the Next button after an answer.

use yew::prelude::*;

use super::asking::Asking;
use super::lesson::Action;
use crate::rules::learn::Plan;
use crate::widgets::Message;
use crate::widgets::guard::Guard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;

#[derive(Clone, Properties, PartialEq)]
pub struct QuestionProps {
    pub asking: Asking,
    pub plan: Plan,
    pub message: Message,
    /// False on a new page, where the page's heading keeps the focus.
    pub takes_focus: bool,
    pub send: Callback<Action>,
}

#[derive(Properties, PartialEq)]
pub struct OnwardProps {
    pub send: Callback<Action>,
}

/// The Next button. It comes with the correction, which a second press mustn't skip.
#[component]
pub fn Onward(OnwardProps { send }: &OnwardProps) -> Html {
    let (words, button) = (use_words(), use_autofocus(true));
    html! {
        <div class="way-on">
            <Guard must_be_seen=true />
            <button ref={button} class="button primary" type="button" data-testid="next"
                aria-describedby="feedback" onclick={send.reform(|_| Action::Next)}>
                { words.learn_next() }
            </button>
        </div>
    }
}
