//! Moves what the first release stored into version 2, once. Nothing else needs this module.
//!
//! Each key is copied and then removed, so a move that storage has no room for is tried again at the
//! next start.

use super::damage::DAMAGED;
use super::disk::old_in_full;
use super::log::read_lines;
use super::save::SaveJson;
use super::settings::SETTING;
use super::slot::OPEN;
use super::{Line, Record, Store};
use crate::rules::rng::digest;

const MEMORY: &str = "mind-reader";
/// The second release left version 1's keys in place, and noted here what it had taken from each:
/// the digest of its text, or for the memory the text itself.
const SEEN: &str = "local:seen:";

impl Store {
    /// Whether [`Self::migrate`] has anything to do. If so, call that before anything else.
    pub fn has_old_data(&self) -> bool {
        !self.disk.old_keys.is_empty() || !self.disk.keys(SEEN).is_empty()
    }

    pub fn migrate(&mut self) {
        self.disk.survey();
        let old_keys = self.disk.old_keys.clone();
        // Among the rounds are those that tell whether a save is still under way.
        let (rounds, others): (Vec<_>, Vec<_>) = old_keys
            .iter()
            .partition(|key| key.starts_with(Record::KEY));
        for keys in [rounds, others] {
            for key in &keys {
                if self.copy(key).is_some() {
                    self.disk.remove_old(key);
                    // Left for later, the memory's mark would tell another tab to forget.
                    self.disk.remove(&[SEEN, key].concat());
                }
            }
            self.read_finished();
        }
        // "Forget me" was pressed in a tab of the first release, after the second had last looked.
        if self.seen(MEMORY).is_some() && !old_keys.iter().any(|key| key == MEMORY) {
            self.disk.remove(MEMORY);
        }
        for mark in self.disk.keys(SEEN) {
            self.disk.remove(&mark);
        }
        // A copy may have replaced a key that was read before.
        self.forget_history();
        self.read_again();
    }

    fn seen(&self, key: &str) -> Option<String> {
        self.disk.get(&[SEEN, key].concat())
    }

    /// `None` for a key that version 1 never wrote, which is left alone.
    fn copy(&mut self, key: &str) -> Option<()> {
        let (text, seen) = (self.disk.get_old(key)?, self.seen(key));
        let version = format!("{:x}", digest(text.as_bytes()));
        if key == MEMORY {
            self.copy_memory(&text, &seen.unwrap_or_default());
        } else if key.starts_with(Record::KEY) {
            // Damage that was seen before has been set aside before.
            let sound = read_lines::<Record>(&text)
                .1
                .filter(|_| seen.as_ref() == Some(&version));
            let lines = sound.unwrap_or(text);
            if !lines.is_empty() {
                self.disk.set(key, lines);
            }
        } else if seen.as_ref() == Some(&version) {
            // It was taken in before, and may have been changed or deleted since.
        } else if let Some(slot) = key.strip_prefix(OPEN) {
            match SaveJson::outline(&text) {
                Some(_) => _ = self.take_in_save(slot, &text),
                None => self.keep_damaged(&old_in_full(key), &text),
            }
        } else if key == "draft" {
            // Named after its content, so that it can't clash with another device's.
            self.disk.set(&["draft:", &version].concat(), text);
            seen.into_iter()
                .for_each(|earlier| self.disk.remove(&["draft:", &earlier].concat()));
        } else if key.starts_with(SETTING) || key.starts_with(DAMAGED) {
            self.disk.set(key, text);
        } else {
            return None;
        }
        Some(())
    }

    /// Adds only the throws that came after those that were `seen`, so that "Forget me" holds.
    fn copy_memory(&mut self, text: &str, seen: &str) {
        // An exchange is two letters and a space.
        let ends = (2..text.len().min(seen.len()) + 1).step_by(3);
        let is_taken = |start: &&str| seen.ends_with(start);
        let taken = ends.rev().filter_map(|end| text.get(..end)).find(is_taken);
        let new = text[taken.map_or(0, str::len)..].trim();
        let held = self.disk.get(MEMORY).unwrap_or_default();
        if !new.is_empty() && !held.ends_with(new) {
            self.disk
                .set(MEMORY, [&held, " ", new].concat().trim().into());
        }
    }
}
