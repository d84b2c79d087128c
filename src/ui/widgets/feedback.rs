//! The one message that says what just happened. Screen readers announce it.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// Something that was no move, and cost nothing.
    Slip,
}

/// One or more whole sentences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: AttrValue,
}

impl Message {
    pub fn new(tone: Tone, text: AttrValue) -> Self {
        Self { tone, text }
    }

    pub fn and(self, sentence: AttrValue) -> Self {
        Self::new(self.tone, format!("{} {sentence}", self.text).into())
    }
}

#[derive(Properties, PartialEq)]
pub struct FeedbackProps {
    pub message: Message,
    /// Counts the events, so that the same words twice are announced twice.
    #[prop_or_default]
    pub turn: u32,
    /// Such as the options, after a wrong key. It stands beside the message.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
    /// For tests: what High/Low made of a guess.
    #[prop_or_default]
    pub verdict: Option<&'static str>,
}

#[component]
pub fn Feedback(props: &FeedbackProps) -> Html {
    let tone = match props.message.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Slip => "slip",
    };
    html! {
        <div class="feedback" id="feedback" role="status" aria-atomic="false"
            data-testid="feedback" data-verdict={props.verdict}>
            <p class={tone} key={props.turn}>{ &props.message.text }</p>
            if let Some(remark) = &props.remark {
                <p class="slip options">{ remark }</p>
            }
        </div>
    }
}
