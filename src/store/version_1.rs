//! What the first release stored, and may still be storing in a tab that was left open.
//!
//! Its finished rounds are read where they are. Each other key is taken in whenever its value is
//! not the one that was last taken, by the rules of an import. None is changed or removed.

use super::Store;
use super::disk::{DAMAGED, LOCAL};
use super::draft::DRAFT;
use super::exchanges::read_memory;
use super::finished::FINISHED;
use super::memory::MEMORY;
use super::save::SaveJson;
use super::settings::SETTING;
use super::slot::OPEN;
use crate::rules::rng::digest;

impl Store {
    pub(super) fn adopt(&mut self, old_keys: &[String]) {
        for key in old_keys.iter().filter(|key| !key.starts_with(FINISHED)) {
            if let Some(text) = self.disk.get_old(key) {
                self.adopt_once(key, &text);
            }
        }
    }

    /// Of finished rounds, only a damaged key comes here.
    pub(super) fn adopt_once(&mut self, key: &str, text: &str) {
        let (mark, now) = (
            format!("{LOCAL}seen:{key}"),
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
        } else if let Some(memory) = read_memory(text).filter(|_| key == MEMORY) {
            self.take_in_memory(&memory);
        } else if key == "draft" {
            // Named after its content, so that it can't clash with another device's.
            self.disk.set(&[DRAFT, &now].concat(), text.into());
            if let Some(before) = before {
                self.disk.remove(&[DRAFT, &before].concat());
            }
        } else if key.starts_with(SETTING) {
            self.disk.set(key, text.into());
        } else if key.starts_with(DAMAGED) {
            self.disk.keep_damaged(text.into());
        } else if key == MEMORY || key.starts_with(OPEN) || key.starts_with(FINISHED) {
            self.disk.copy_aside(key, text);
        } else {
            return;
        }
        self.disk.set(&mark, now);
    }
}
