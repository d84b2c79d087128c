//! The word list being written, so that trying its link out doesn't lose it.

use serde::{Deserialize, Serialize};

use super::{Store, one_line};
use crate::rules::hangman::Chances;
use crate::rules::words::Drawing;

const KEY: &str = "draft";

/// In bytes. Any list that can be played is far shorter.
const LONGEST: usize = 60_000;

/// As typed, whether or not it can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub words: String,
    pub chances: Chances,
    pub drawing: Drawing,
}

#[derive(Serialize, Deserialize)]
struct DraftJson {
    title: String,
    words: String,
    chances: u8,
    #[serde(default)]
    balloons: bool,
}

impl Store {
    pub fn draft(&self) -> Option<Draft> {
        let json: DraftJson = serde_json::from_str(&self.disk.get(KEY)?).ok()?;
        Some(Draft {
            title: json.title,
            words: json.words,
            chances: Chances::new(json.chances)?,
            drawing: if json.balloons {
                Drawing::Balloons
            } else {
                Drawing::Gallows
            },
        })
    }

    pub fn keep_draft(&mut self, draft: &Draft) {
        if draft.title.len() + draft.words.len() > LONGEST {
            return;
        }
        if self.draft().is_none() {
            self.disk.set_aside(KEY);
        }
        let json = DraftJson {
            title: draft.title.clone(),
            words: draft.words.clone(),
            chances: draft.chances.count(),
            balloons: draft.drawing == Drawing::Balloons,
        };
        self.disk.set(KEY, one_line::json(&json));
    }
}
