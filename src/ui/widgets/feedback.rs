//! The one message that says what just happened. Screen readers announce it.

use crate::ui::markup::{El, el};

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
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            verdict: None,
        }
    }

    /// Adds a sentence.
    pub fn and(mut self, sentence: impl AsRef<str>) -> Self {
        self.text.push(' ');
        self.text += sentence.as_ref();
        self
    }
}

/// `turn` must change with each event, so that the same words twice are announced twice. `slip`
/// lists the options after a wrong key. It stands beside the message and never replaces it.
pub fn feedback(message: &Message, turn: u32, slip: Option<&str>) -> El {
    let line = match message.tone {
        Tone::Plain => "p.plain",
        Tone::Good => "p.good",
        Tone::Bad => "p.bad",
        Tone::Slip => "p.slip",
    };
    el("div.feedback")
        .attr("id", "feedback")
        .test_id("feedback")
        .announced()
        .attr("aria-atomic", "false")
        .attr_if(
            message.verdict.is_some(),
            "data-verdict",
            message.verdict.unwrap_or_default(),
        )
        .child(el(line).key(turn).text(&message.text))
        .maybe(slip.map(|options| el("p.slip.options").text(options)))
}
