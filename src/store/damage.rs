//! What can't be read is never overwritten. It is set aside, where the player can download it.

use super::Store;
use super::disk::in_full;
use super::state::Damage;
use crate::rules::rng::digest;

pub(super) const DAMAGED: &str = "damaged:";

impl Store {
    pub(super) fn note_damage(&self, damage: Damage) {
        self.damage.borrow_mut().push(damage);
    }

    /// Whether a reader has found damage that is not yet set aside.
    pub fn has_new_damage(&self) -> bool {
        !self.damage.borrow().is_empty()
    }

    pub(super) fn set_damage_aside(&mut self) {
        for Damage { key, text, rest } in self.damage.take() {
            if self.disk.get(&key) == Some(text) {
                self.set_aside(&key);
                rest.into_iter().for_each(|rest| self.disk.set(&key, rest));
            }
        }
    }

    pub(super) fn set_aside(&mut self, key: &str) {
        if let Some(text) = self.disk.get(key) {
            self.keep_damaged(&in_full(key), &text);
            self.disk.remove(key);
        }
    }

    /// The copy is named after its content, so two tabs that find the same damage keep it once.
    pub(super) fn keep_damaged(&mut self, whole_key: &str, text: &str) {
        let copy = [whole_key, "\n", text].concat();
        self.disk
            .set(&format!("{DAMAGED}{:x}", digest(copy.as_bytes())), copy);
    }

    pub fn has_damaged_data(&self) -> bool {
        !self.disk.keys(DAMAGED).is_empty()
    }

    /// All that was set aside, as the text of a file.
    pub fn damaged_data(&self) -> String {
        let keys = self.disk.keys(DAMAGED);
        keys.iter()
            .filter_map(|key| Some(self.disk.get(key)? + "\n\n"))
            .collect()
    }

    pub fn discard_damaged_data(&mut self) {
        for key in self.disk.keys(DAMAGED) {
            self.disk.discard(&key);
        }
    }
}
