//! What the first release stored, and may still be storing in a tab that was left open.
//!
//! Its finished rounds are read in place. Every other key is copied to version 2 whenever its value
//! differs from the one that was last copied. The old keys are never changed or removed.

use super::Store;
use super::disk::{DAMAGED, SEEN};
use super::exchanges::read_memory;
use super::finished::FINISHED;
use super::memory::{MEMORY, overlap};
use super::save::SaveJson;
use super::settings::SETTING;
use super::slot::OPEN;
use crate::rules::rng::digest;

/// The prefix of drafts in version 2. Version 1 had a single key, `draft`.
const DRAFT: &str = "draft:";

impl Store {
    pub(super) fn adopt(&mut self, old_keys: &[String]) {
        for key in old_keys
            .iter()
            .filter(|&key| !key.starts_with(FINISHED) && key != MEMORY)
        {
            if let Some(text) = self.disk.get_old(key) {
                self.adopt_once(key, &text);
            }
        }
        self.adopt_memory();
    }

    /// Copies the Mind Reader's new throws. The mark holds the old memory, to tell which are new.
    fn adopt_memory(&mut self) {
        let mark = [SEEN, MEMORY].concat();
        let (before, now) = (self.disk.get(&mark), self.disk.get_old(MEMORY));
        if before == now {
            return;
        }
        let Some(text) = now else {
            // "Forget me" was pressed in a tab of the first release.
            self.disk.remove(MEMORY);
            return self.disk.remove(&mark);
        };
        match read_memory(&text) {
            Some(theirs) => {
                let taken = before.as_deref().and_then(read_memory).unwrap_or_default();
                self.remember(&theirs[overlap(&taken, &theirs)..]);
            }
            None => self.disk.copy_aside(MEMORY, &text),
        }
        self.disk.set(&mark, text);
    }

    /// Copies a key if its value is new. A key of finished rounds comes here only if damaged.
    pub(super) fn adopt_once(&mut self, key: &str, text: &str) {
        let (mark, now) = (
            [SEEN, key].concat(),
            format!("{:x}", digest(text.as_bytes())),
        );
        let before = self.disk.get(&mark);
        if before.as_ref() == Some(&now) {
            return;
        }
        if let Some(slot) = key
            .strip_prefix(OPEN)
            .filter(|_| SaveJson::outline(text).is_some())
        {
            self.take_in_save(slot, text);
        } else if key == "draft" {
            // Named after its content, so that it can't clash with another device's.
            self.disk.set(&[DRAFT, &now].concat(), text.into());
            if let Some(before) = before {
                self.disk.remove(&[DRAFT, &before].concat());
            }
        } else if let Some(name) = key.strip_prefix(SETTING) {
            self.keep_setting(name, text.into());
        } else if key.starts_with(DAMAGED) {
            self.disk.keep_damaged(text.into());
        } else if key.starts_with(OPEN) || key.starts_with(FINISHED) {
            self.disk.copy_aside(key, text);
        } else {
            return;
        }
        self.disk.set(&mark, now);
    }
}
