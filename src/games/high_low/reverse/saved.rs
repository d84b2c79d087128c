//! A game of Reverse.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::rules::high_low::{Reply, Reverse};
use crate::store::{Mode, hex};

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
    #[serde(with = "ReplyJson")]
    reply: Reply,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reply", rename_all = "lowercase")]
enum ReplyJson {
    Higher,
    Lower,
    Correct,
}

impl Stored for Reverse {
    fn to_json(&self) -> impl Serialize {
        let answer = |&(guess, reply)| AnswerJson { guess, reply };
        ReverseJson {
            seed: self.seed(),
            answers: self.answers().iter().map(answer).collect(),
            wasted: Some(self.wasted()).filter(|&wasted| wasted > 0),
        }
    }

    fn from_json(mode: Mode, json: &str) -> Option<Self> {
        if mode != Mode::Reverse {
            return None;
        }
        let json: ReverseJson = serde_json::from_str(json).ok()?;
        let answers = json
            .answers
            .iter()
            .map(|answer| (answer.guess, answer.reply));
        Self::restore(
            json.seed,
            answers.collect(),
            json.wasted.unwrap_or_default(),
        )
    }
}
