//! An entry is one thing that is edited, such as a set on the shelf. It has a key of its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::state::Damage;
use super::{Store, one_line};
use crate::rules::rng::digest;

/// A kind of entry. List it in `app/kept.rs`, and it travels in an export.
pub trait Entry: Text + PartialEq {
    /// How its keys begin. The entry's id follows, which is empty where there is only one.
    const KEY: &'static str;

    /// Whether losing one would lose work, so that it counts towards a reminder to make a backup.
    const IS_WORK: bool = true;

    /// An empty entry is not worth a new key, and never replaces another in an import.
    fn is_empty(&self) -> bool {
        false
    }

    /// What an import does where this device has another copy.
    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        // The digest settles a tie, so that the order of imports doesn't.
        match (theirs.changed, theirs.version) > (ours.changed, ours.version) {
            true => Merge::Theirs,
            false => Merge::Ours,
        }
    }

    /// What can still be used of a damaged one.
    fn salvage(_text: &str) -> Option<Self> {
        None
    }

    /// Runs before and after an import merges entries of this kind.
    fn tidy(_store: &mut Store) {}
}

pub enum Merge<T> {
    Ours,
    Theirs,
    Joined(T),
    /// Ours stays, and the player is told that the file had another.
    Clash,
}

impl<T: PartialEq> Merge<T> {
    /// A join that comes to what is here already brings nothing.
    pub(super) fn unless_it_is(self, ours: &T) -> Self {
        match self {
            Self::Joined(joined) if joined == *ours => Self::Ours,
            other => other,
        }
    }
}

/// How an entry is written. Any serde type is a JSON object, with the time at which it `changed`.
pub trait Text: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self, changed: u64) -> String;
}

impl<T: Serialize + DeserializeOwned> Text for T {
    fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    fn write(&self, changed: u64) -> String {
        match one_line::json(self).split_at(1) {
            (_, "}") => format!("{{\"changed\": {changed}}}"),
            (_, fields) => format!("{{\"changed\": {changed}, {fields}"),
        }
    }
}

/// An entry as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept<T> {
    pub id: String,
    pub value: T,
    /// In milliseconds since 1970, or 0 if it doesn't say.
    pub changed: u64,
    /// The digest of its text.
    pub version: u64,
}

impl<T> Kept<T> {
    pub(super) fn new(id: &str, value: T, text: &str) -> Self {
        let (changed, version) = (changed(text), digest(text.as_bytes()));
        Self {
            id: id.into(),
            value,
            changed,
            version,
        }
    }
}

fn changed(text: &str) -> u64 {
    #[derive(Deserialize)]
    struct Dated {
        changed: u64,
    }
    serde_json::from_str(text).map_or(0, |Dated { changed }| changed)
}

/// The second release marked a set or a result as deleted by leaving only its date.
pub(super) fn is_deletion_mark(text: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct OnlyDated {
        #[serde(rename = "changed")]
        _changed: u64,
    }
    serde_json::from_str::<OnlyDated>(text).is_ok()
}

impl Store {
    pub fn get<T: Entry>(&self, id: &str) -> Option<T> {
        Some(self.kept(id)?.value)
    }

    /// The entries whose ids begin so, in no order.
    pub fn all<T: Entry>(&self, start: &str) -> Vec<Kept<T>> {
        let ids = self.ids::<T>(start);
        ids.iter().filter_map(|id| self.kept(id)).collect()
    }

    /// The ids that begin so. This reads no entry.
    pub fn ids<T: Entry>(&self, start: &str) -> Vec<String> {
        let keys = self.disk.keys(&[T::KEY, start].concat());
        keys.iter().map(|key| key[T::KEY.len()..].into()).collect()
    }

    pub fn kept<T: Entry>(&self, id: &str) -> Option<Kept<T>> {
        let key = [T::KEY, id].concat();
        let text = self.disk.get(&key)?;
        if let Some(value) = T::read(&text) {
            return Some(Kept::new(id, value, &text));
        }
        if is_deletion_mark(&text) {
            return None;
        }
        let salvaged = T::salvage(&text).map(|value| Kept::new(id, value, &text));
        let rest = salvaged.as_ref().map(|kept| kept.value.write(kept.changed));
        self.note_damage(Damage { key, text, rest });
        salvaged
    }

    /// Writes nothing if storage holds the same. The new copy is dated after the one that it
    /// replaces, whatever the clock says.
    pub fn put<T: Entry>(&mut self, id: &str, value: &T, now: u64) {
        let held = self.kept::<T>(id);
        self.set_damage_aside();
        let changed = match held {
            Some(held) if held.value != *value => now.max(held.changed.saturating_add(1)),
            None if !value.is_empty() => now,
            _ => return,
        };
        self.disk.set(&[T::KEY, id].concat(), value.write(changed));
    }

    /// Frees its room at once. Nothing marks its place, so an import can bring it back.
    pub fn delete<T: Entry>(&mut self, id: &str) {
        self.disk.discard(&[T::KEY, id].concat());
    }

    /// Deletes an entry that another has replaced, once that one is safely written.
    pub fn delete_replaced<T: Entry>(&mut self, id: &str) {
        self.disk.remove(&[T::KEY, id].concat());
    }
}
