//! The word lists being written.
//!
//! Each time a draft is opened and edited, it is written to a new key, which names the versions
//! that it replaces. So when two tabs or two devices edit one list, both results stay.

use super::draft_json::DraftJson;
use crate::rules::list::Draft;
use crate::rules::rng::digest;
use crate::store::{Store, one_line};

const DRAFT: &str = "draft:";

/// A draft names this many earlier versions. Importing an older one adds it as a separate draft.
const MOST_REPLACED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptDraft {
    pub id: u64,
    pub draft: Draft,
    pub changed: u64,
    /// The digest of its stored text.
    version: String,
    replaces: Vec<String>,
}

impl Store {
    /// The drafts that no other draft replaces, the latest first.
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
        Some(KeptDraft {
            id: u64::from_str_radix(key.strip_prefix(DRAFT)?, 16).ok()?,
            draft: json.draft()?,
            changed: json.changed,
            version: format!("{:x}", digest(text.as_bytes())),
            replaces: json.replaces,
        })
    }

    /// Saves a draft under `id`, and deletes `origin`, the version that the editing began from.
    pub fn keep_draft(&mut self, id: u64, origin: Option<&KeptDraft>, draft: &Draft, now: u64) {
        if draft.is_too_long_to_keep() {
            return;
        }
        self.is_blank = false;
        let replaced = origin
            .into_iter()
            .flat_map(|kept| [&kept.version].into_iter().chain(&kept.replaces));
        let json = DraftJson::new(
            draft,
            origin.map_or(now, |kept| now.max(kept.changed.saturating_add(1))),
            replaced.take(MOST_REPLACED).cloned().collect(),
        );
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

    /// Replaces a draft's content, and keeps its place on the shelf. Writing an empty draft deletes
    /// it, in a way that importing an older export doesn't undo.
    pub fn rewrite_draft(&mut self, id: u64, draft: &Draft) {
        let held = self.read_draft(&format!("{DRAFT}{id:x}"));
        self.keep_draft(id, held.as_ref(), draft, 0);
    }
}
