//! The word lists being written.
//!
//! Each spell of editing writes a key of its own, which names the versions that it replaces. So
//! when two tabs or two devices edit one list, both results stay.

use serde::{Deserialize, Serialize};

use super::{Store, one_line};
use crate::rules::hangman::Chances;
use crate::rules::rng::digest;
use crate::rules::words::Drawing;

pub(super) const DRAFT: &str = "draft:";

/// In bytes. Any list that can be played is far shorter.
const LONGEST: usize = 60_000;
/// A version older than so many comes back from an old export as another draft.
const MOST_REPLACED: usize = 100;

/// As typed, whether or not it can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub words: String,
    pub chances: Chances,
    pub drawing: Drawing,
}

impl Draft {
    pub fn is_too_long_to_keep(&self) -> bool {
        self.title.len() + self.words.len() > LONGEST
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptDraft {
    pub id: u64,
    pub draft: Draft,
    changed: u64,
    /// The digest of its stored text.
    version: String,
    replaces: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct DraftJson {
    title: String,
    words: String,
    chances: u8,
    #[serde(default)]
    balloons: bool,
    #[serde(default)]
    changed: u64,
    #[serde(default)]
    replaces: Vec<String>,
}

impl Store {
    /// Those that no other replaces, the latest first.
    pub fn drafts(&self) -> Vec<KeptDraft> {
        let keys = self.disk.keys(DRAFT);
        let all: Vec<_> = keys.iter().filter_map(|key| self.read_draft(key)).collect();
        let is_current = |kept: &&KeptDraft| {
            all.iter()
                .all(|other| !other.replaces.contains(&kept.version))
        };
        let mut current: Vec<_> = all.iter().filter(is_current).cloned().collect();
        current.sort_unstable_by_key(|kept| std::cmp::Reverse((kept.changed, kept.id)));
        current
    }

    fn read_draft(&self, key: &str) -> Option<KeptDraft> {
        let text = self.disk.get(key)?;
        let json: DraftJson = serde_json::from_str(&text).ok()?;
        let drawing = if json.balloons {
            Drawing::Balloons
        } else {
            Drawing::Gallows
        };
        Some(KeptDraft {
            id: u64::from_str_radix(key.strip_prefix(DRAFT)?, 16).ok()?,
            draft: Draft {
                title: json.title,
                words: json.words,
                chances: Chances::new(json.chances)?,
                drawing,
            },
            changed: json.changed,
            version: format!("{:x}", digest(text.as_bytes())),
            replaces: json.replaces,
        })
    }

    /// `id` is new with each spell of editing, and `origin` is what that began from.
    pub fn keep_draft(&mut self, id: u64, origin: Option<&KeptDraft>, draft: &Draft, now: u64) {
        if draft.is_too_long_to_keep() {
            return;
        }
        let replaced = origin
            .into_iter()
            .flat_map(|kept| [&kept.version].into_iter().chain(&kept.replaces));
        let json = DraftJson {
            title: draft.title.clone(),
            words: draft.words.clone(),
            chances: draft.chances.count(),
            balloons: draft.drawing == Drawing::Balloons,
            changed: origin.map_or(now, |kept| now.max(kept.changed.saturating_add(1))),
            replaces: replaced.take(MOST_REPLACED).cloned().collect(),
        };
        self.disk
            .set(&format!("{DRAFT}{id:x}"), one_line::json(&json));
        for key in self.disk.keys(DRAFT) {
            match self.read_draft(&key) {
                Some(kept) if json.replaces.contains(&kept.version) => self.disk.remove(&key),
                Some(_) => {}
                None => self.disk.set_aside(&key),
            }
        }
    }
}
