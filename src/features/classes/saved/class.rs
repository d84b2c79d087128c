//! A class, with its roster.

use serde::{Deserialize, Serialize};

use crate::rules::markbook::Class;
use crate::rules::sorting;
use crate::store::{Entry, Store};

/// Its id is the class's, in hexadecimal.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedClass {
    name: String,
    roster: String,
    merged: Vec<(String, String)>,
    apart: Vec<(String, String)>,
    since: u64,
}

impl Entry for SavedClass {
    const KEY: &'static str = "roster:";
}

impl SavedClass {
    pub fn id(class: u32) -> String {
        format!("{class:x}")
    }

    pub fn keep(store: &mut Store, class: &Class, now: u64) {
        let Class {
            id,
            name,
            roster,
            merged,
            apart,
            since,
        } = class.clone();
        store.put(
            &Self::id(id),
            &Self {
                name,
                roster,
                merged,
                apart,
                since,
            },
            now,
        );
    }
}

/// All classes by name, and the one with the id 0 even if it was never saved.
pub fn classes(store: &Store) -> Vec<Class> {
    let class = |id: &str,
                 SavedClass {
                     name,
                     roster,
                     merged,
                     apart,
                     since,
                 }| {
        let id = u32::from_str_radix(id, 16).ok()?;
        Some(Class {
            id,
            name,
            roster,
            merged,
            apart,
            since,
        })
    };
    let all = store.all::<SavedClass>("").into_iter();
    let mut classes: Vec<_> = all.filter_map(|kept| class(&kept.id, kept.value)).collect();
    if classes.iter().all(|class| class.id != 0) {
        classes.push(Class::default());
    }
    sorting::sort_by_key(&mut classes, |class| {
        (class.name.is_empty(), class.name.clone(), class.id)
    });
    classes
}
