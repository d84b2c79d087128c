//! The one message that says what just happened. Screen readers announce it.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// Something that was no move, and cost nothing.
    Slip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
    /// For tests: what High/Low made of a guess.
    pub verdict: Option<&'static str>,
}

impl Message {
    pub fn new(tone: Tone, text: &str) -> Self {
        Self {
            tone,
            text: text.into(),
            verdict: None,
        }
    }

    /// Adds a sentence.
    pub fn and(mut self, sentence: &str) -> Self {
        self.text.push(' ');
        self.text += sentence;
        self
    }
}

/// `turn` must change with each event, so that the same words twice are announced twice. `slip`
/// lists the options after a wrong key. It stands beside the message and never replaces it.
pub fn feedback(message: &Message, turn: u32, slip: Option<&'static str>) -> Html {
    let class = match message.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Slip => "slip",
    };
    html! {
        <div id="feedback" class="feedback" role="status" aria-atomic="false"
            data-testid="feedback" data-verdict={message.verdict}>
            <p key={turn} {class}>{ &message.text }</p>
            { slip.map(|options| super::text("p", "slip options", options)) }
        </div>
    }
}
