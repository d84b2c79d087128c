//! How a game of Reverse is saved.

use serde::{Deserialize, Serialize};

use crate::rules::game::Variant;
use crate::rules::high_low::{Reply, Reverse};
use crate::rules::mode::Mode;
use crate::store::Stored;
use crate::store::hex;

#[derive(Serialize, Deserialize)]
struct ReverseJson {
    #[serde(with = "hex")]
    seed: u64,
    answers: Vec<AnswerJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wasted: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct AnswerJson {
    guess: u16,
    reply: String,
}

impl Stored for Reverse {
    fn to_json(&self) -> impl Serialize {
        let answer = |&(guess, reply): &(u16, Reply)| AnswerJson {
            guess,
            reply: <&str>::from(reply).into(),
        };
        ReverseJson {
            seed: self.seed(),
            answers: self.answers().iter().map(answer).collect(),
            wasted: Some(self.wasted()).filter(|&wasted| wasted > 0),
        }
    }

    fn from_json(mode: Mode, json: &str) -> Option<Self> {
        if mode != Mode::Variant(Variant::Reverse) {
            return None;
        }
        let json: ReverseJson = serde_json::from_str(json).ok()?;
        let answers = json
            .answers
            .iter()
            .map(|answer| Some((answer.guess, answer.reply.parse().ok()?)));
        Self::restore(
            json.seed,
            answers.collect::<Option<_>>()?,
            json.wasted.unwrap_or_default(),
        )
    }
}
