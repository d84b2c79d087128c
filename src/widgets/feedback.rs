//! The one message that says what just happened. Screen readers announce it.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// Input that was not a move, and cost nothing.
    Slip,
}

/// One or more whole sentences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    tone: Tone,
    /// Each text, and whether it is visible. Hidden ones are for screen readers, because the screen
    /// already says the same in another way.
    passages: Vec<(String, bool)>,
}

impl Message {
    pub fn new(tone: Tone, text: AttrValue) -> Self {
        Self {
            tone,
            passages: Vec::new(),
        }
        .and(text)
    }

    pub fn spoken(text: AttrValue) -> Self {
        Self::default().and_spoken(text)
    }

    pub fn and(self, sentence: AttrValue) -> Self {
        self.with(&sentence, true)
    }

    pub fn and_spoken(self, sentence: AttrValue) -> Self {
        self.with(&sentence, false)
    }

    fn with(mut self, sentence: &str, is_shown: bool) -> Self {
        match self.passages.last_mut() {
            Some(last) if last.1 == is_shown => last.0 += &format!(" {sentence}"),
            Some(_) => self.passages.push((format!(" {sentence}"), is_shown)),
            None => self.passages.push((sentence.into(), is_shown)),
        }
        self
    }
}

#[derive(Properties, PartialEq)]
pub struct FeedbackProps {
    pub message: Message,
    /// Counts the events, so that the same words twice are announced twice.
    #[prop_or_default]
    pub turn: u32,
    /// A note beside the message, such as which keys work after a wrong one.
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
            <p class={tone} key={props.turn}>
                for (text, is_shown) in &props.message.passages {
                    <span class={(!is_shown).then_some("spoken")}>{ text }</span>
                }
            </p>
            if let Some(remark) = &props.remark {
                <p class="slip options">{ remark }</p>
            }
        </div>
    }
}
