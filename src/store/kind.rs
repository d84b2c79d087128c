//! A kind of entry or log with its type hidden, so that export and import can go through them all.

use std::collections::BTreeSet;

use super::disk::in_full;
use super::entry::{Kept, Merge, is_deletion_mark};
use super::log::read_lines;
use super::{Entry, Line, Store};

/// Keys, each with its text.
pub type Named = Vec<(String, String)>;

#[derive(Clone, Copy)]
pub struct Kind {
    pub(super) key: &'static str,
    /// Reads them all, which finds any damage, and returns the keys that are worth exporting.
    pub(super) check: fn(&Store) -> Vec<String>,
    pub(super) merge: fn(&mut Store, Named) -> Arrivals,
    pub work: Work,
}

/// How much there is to lose of one kind, in rounds.
pub type Work = fn(&Store) -> usize;

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// What an import brought of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrivals {
    /// How many entries were new or newer, or how many lines were new.
    pub count: usize,
    /// The ids of those entries.
    pub ids: Vec<String>,
    /// How many entries were left out, because this device has another in their place.
    pub clashes: usize,
}

impl Kind {
    pub const fn entry<T: Entry>() -> Self {
        Self {
            key: T::KEY,
            check: |store| {
                let all = store
                    .all::<T>("")
                    .into_iter()
                    .filter(|kept| !kept.value.is_empty());
                all.map(|kept| [T::KEY, &kept.id].concat()).collect()
            },
            merge: Store::merge_entries::<T>,
            work: |store| {
                if T::IS_WORK {
                    store.ids::<T>("").len()
                } else {
                    0
                }
            },
        }
    }

    pub const fn log<T: Line>() -> Self {
        Self {
            key: T::KEY,
            check: |store| {
                store.lines::<T>();
                store.disk.keys(T::KEY)
            },
            merge: Store::merge_lines::<T>,
            work: |store| {
                let texts = store
                    .disk
                    .keys(T::KEY)
                    .into_iter()
                    .filter_map(|key| store.disk.get(&key));
                texts
                    .map(|text| text.lines().count())
                    .sum::<usize>()
                    .div_ceil(T::PER_ROUND)
            },
        }
    }
}

impl Store {
    /// It reads only the entries that the file has too, and deletes none.
    fn merge_entries<T: Entry>(&mut self, theirs: Named) -> Arrivals {
        let mut arrivals = Arrivals::default();
        T::tidy(self);
        for (key, text) in theirs {
            let id = &key[T::KEY.len()..];
            let Some(value) = T::read(&text) else {
                if !is_deletion_mark(&text) {
                    self.keep_damaged(&in_full(&key), &text);
                }
                continue;
            };
            let theirs = Kept::new(id, value, &text);
            let ours = self.kept::<T>(id).filter(|ours| !ours.value.is_empty());
            self.set_damage_aside();
            let merged = match ours {
                _ if theirs.value.is_empty() => Merge::Ours,
                Some(ours) if ours.value == theirs.value => Merge::Ours,
                Some(ours) => T::merge(&ours, &theirs).unless_it_is(&ours.value),
                None => Merge::Theirs,
            };
            match merged {
                Merge::Theirs => self.disk.set(&key, text),
                Merge::Joined(value) => self.put(id, &value, theirs.changed),
                Merge::Ours | Merge::Clash => {
                    arrivals.clashes += usize::from(matches!(merged, Merge::Clash));
                    continue;
                }
            }
            arrivals.ids.push(theirs.id);
        }
        T::tidy(self);
        // Tidying may have found that one was an older version of another.
        arrivals
            .ids
            .retain(|id| self.disk.get(&[T::KEY, id].concat()).is_some());
        arrivals.count = arrivals.ids.len();
        arrivals
    }

    fn merge_lines<T: Line>(&mut self, theirs: Named) -> Arrivals {
        let (ours, mut new) = (self.lines::<T>(), BTreeSet::new());
        for (key, text) in theirs {
            let (lines, damaged) = read_lines::<T>(&text);
            new.extend(
                lines
                    .into_iter()
                    .filter(|line| ours.binary_search(line).is_err()),
            );
            if damaged.is_some() {
                self.keep_damaged(&in_full(&key), &text);
            }
        }
        let count = new.len();
        self.append(&Vec::from_iter(new));
        Arrivals {
            count,
            ..Arrivals::default()
        }
    }
}
