//! What both kinds of question share: their props, the marking, and the buttons under it.

use std::rc::Rc;

use yew::prelude::*;

use super::difference::difference;
use super::message::message;
use crate::features::learn::lesson::{Action, Lesson, Move};
use crate::features::learn::voice::{Speak, Voice};
use crate::rules::learn::{Doubt, Question, Verdict};
use crate::widgets::Feedback;
use crate::widgets::guard::Guard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};

#[derive(Clone, Properties, PartialEq)]
pub struct QuestionProps {
    pub question: Question,
    pub lesson: Rc<Lesson>,
    pub voice: Voice,
    /// The deck's on-screen keys.
    pub keys: Rc<Vec<char>>,
    pub send: Callback<Action>,
}

impl QuestionProps {
    /// A button's handler.
    pub fn on<E>(&self, made: fn() -> Move) -> Callback<E> {
        self.send.reform(move |_| Action::Move(made()))
    }

    /// False on a new page, where the page's heading keeps the focus.
    pub fn takes_focus(&self) -> bool {
        self.lesson.number > 0
    }
}

/// The message, and above it the letters of a missed word.
pub fn marking(props: &QuestionProps, is_shown: bool, words: &Words) -> Html {
    let verdict = match (props.question.marking(), &props.question.doubt) {
        (Some(marking), _) => Some(marking.verdict),
        (None, Some(Doubt::DidYouMean(_))) => Some(Verdict::Typo),
        (None, _) => None,
    };
    html! {
        <div class="marking" data-testid={verdict.map(|_| "marking")}
            data-verdict={verdict.map(<&str>::from)}>
            { difference(&props.question, words) }
            <Feedback message={message(&props.question, &props.lesson, is_shown, words)} turn={props.lesson.turn} />
        </div>
    }
}

pub fn dont_know(props: &QuestionProps, class: &'static str, words: &Words) -> Html {
    html! {
        <button {class} type="button" data-testid="dont-know" onclick={props.on(|| Move::DontKnow)}>
            { words.learn_dont_know() }
        </button>
    }
}

/// The Next button. It comes with the correction, which a second press mustn't skip.
#[component]
pub fn Onward(props: &QuestionProps) -> Html {
    let (words, button) = (use_words(), use_autofocus(true));
    html! {
        <div class="way-on">
            <Guard must_be_seen=true />
            if let Voice::Ready(language) = props.voice {
                <Speak text={props.question.spoken()} {language} />
            }
            <button ref={button} class="button primary" type="button" data-testid="next"
                aria-describedby="feedback" onclick={props.send.reform(|_| Action::Next)}>
                { words.learn_next() }
            </button>
        </div>
    }
}
