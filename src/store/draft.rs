//! The word list being written, so that trying its link out doesn't lose it.

use super::Store;
use super::json::Json;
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

impl Store {
    pub fn draft(&self) -> Option<Draft> {
        let json = Json::parse(&self.disk.get(KEY)?).ok()?;
        Some(Draft {
            title: json.get("title").as_text()?.into(),
            words: json.get("words").as_text()?.into(),
            chances: Chances::new(json.get("chances").as_int()?)?,
            drawing: if json.get("balloons").is_true() {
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
        let json = Json::object()
            .with("title", Json::text(&draft.title))
            .with("words", Json::text(&draft.words))
            .with("chances", Json::Int(draft.chances.count().into()))
            .with("balloons", Json::Bool(draft.drawing == Drawing::Balloons));
        self.disk.set(KEY, json.to_string());
    }
}
