//! The word lists being written.
//!
//! Each time a draft is opened and edited, it is written to a new key, which names the versions
//! that it replaces. So when two tabs or two devices edit one list, both results stay.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::rules::list::Draft;
use crate::rules::sorting;
use crate::store::{Entry, Kept, Merge, Store};

/// A draft names this many earlier versions. Importing an older one adds it as a separate draft.
const MOST_REPLACED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedDraft {
    pub draft: Draft,
    /// The digests of its earlier versions, the latest first.
    pub(super) replaces: Vec<String>,
}

impl Entry for SavedDraft {
    const KEY: &'static str = "draft:";

    fn is_empty(&self) -> bool {
        self.draft.is_blank() && self.draft.title.is_empty()
    }

    /// The later stays, unless it has lost its words.
    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        let rank = |kept: &Kept<Self>| (!kept.value.draft.is_blank(), kept.changed, kept.version);
        if rank(theirs) > rank(ours) {
            Merge::Theirs
        } else {
            Merge::Ours
        }
    }

    fn tidy(store: &mut Store) {
        drop_replaced(store, None);
        let empty = store
            .all::<Self>("")
            .into_iter()
            .filter(|kept| kept.value.is_empty());
        empty.for_each(|kept| store.delete_replaced::<Self>(&kept.id));
    }
}

/// A draft with the id that addresses and bookmarks know it by.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptDraft {
    pub id: u64,
    pub draft: Draft,
    pub changed: u64,
    version: u64,
    replaces: Vec<String>,
}

impl KeptDraft {
    /// The drafts that no other draft replaces, the latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let (_, current) = replaced_and_current(store);
        let mut all: Vec<_> = current.into_iter().filter_map(Self::new).collect();
        sorting::sort_by_key(&mut all, |kept| Reverse((kept.changed, kept.id)));
        all
    }

    fn new(kept: Kept<SavedDraft>) -> Option<Self> {
        Some(Self {
            id: u64::from_str_radix(&kept.id, 16).ok()?,
            draft: kept.value.draft,
            changed: kept.changed,
            version: kept.version,
            replaces: kept.value.replaces,
        })
    }

    pub fn grew_from(&self, earlier: &Self) -> bool {
        self.replaces.contains(&format!("{:x}", earlier.version))
    }

    /// Saves a draft under `id`, and deletes `origin`, the version that the editing began from.
    pub fn keep(store: &mut Store, id: u64, origin: Option<&Self>, draft: &Draft, now: u64) {
        if draft.is_too_long_to_keep() {
            return;
        }
        let earlier =
            |kept: &Self| [vec![format!("{:x}", kept.version)], kept.replaces.clone()].concat();
        let mut replaces = origin.map(earlier).unwrap_or_default();
        replaces.truncate(MOST_REPLACED);
        let saved = SavedDraft {
            draft: draft.clone(),
            replaces,
        };
        let now = origin.map_or(now, |kept| now.max(kept.changed.saturating_add(1)));
        store.put(&format!("{id:x}"), &saved, now);
        drop_replaced(store, origin.map(|kept| kept.version));
    }

    pub fn delete(&self, store: &mut Store) {
        // Otherwise a version that this one hides would show again.
        drop_replaced(store, None);
        store.delete::<SavedDraft>(&format!("{:x}", self.id));
    }

    /// Undoes [`Self::delete`]. The draft goes back to its old place on the shelf.
    pub fn restore(&self, store: &mut Store) {
        let (draft, replaces) = (self.draft.clone(), self.replaces.clone());
        store.put(
            &format!("{:x}", self.id),
            &SavedDraft { draft, replaces },
            self.changed,
        );
    }
}

fn replaced_and_current(store: &Store) -> (Vec<Kept<SavedDraft>>, Vec<Kept<SavedDraft>>) {
    let all = store.all::<SavedDraft>("");
    // A list without words replaces none, or importing it would delete one.
    let replaced: HashSet<String> = all
        .iter()
        .filter(|kept| !kept.value.draft.is_blank())
        .flat_map(|kept| kept.value.replaces.clone())
        .collect();
    all.into_iter()
        .partition(|kept| replaced.contains(&format!("{:x}", kept.version)))
}

/// Deletes the drafts that others replace, and the one with this `version`.
fn drop_replaced(store: &mut Store, version: Option<u64>) {
    let (replaced, current) = replaced_and_current(store);
    let named = current
        .into_iter()
        .filter(|kept| Some(kept.version) == version);
    for kept in replaced.into_iter().chain(named) {
        store.delete_replaced::<SavedDraft>(&kept.id);
    }
}
