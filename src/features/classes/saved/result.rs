//! A pupil's result. One that is further along, or has another name, gets a key of its own, so that
//! no import can overwrite it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::markbook::Sheet;
use crate::rules::sets::Pupil;
use crate::store::{Entry, Imported, Kept, Store};

/// Its id is the version's, the pupil's, and how many words a retry found, with colons between.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClassResult {
    pub pupil: Pupil,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

impl Entry for ClassResult {
    const KEY: &'static str = "result:";
}

impl ClassResult {
    pub fn id(&self, version: u64) -> String {
        format!(
            "{version:x}:{:x}:{}",
            self.pupil.id(),
            self.pupil.found_on_retry()
        )
    }
}

pub(super) fn sheet(kept: Kept<ClassResult>) -> Option<Sheet> {
    let ClassResult {
        pupil,
        class,
        owner,
    } = kept.value;
    Some(Sheet {
        version: u64::from_str_radix(kept.id.split(':').next()?, 16).ok()?,
        filed: kept.changed,
        pupil,
        class,
        owner,
    })
}

/// Every result, or only those for one version.
pub fn sheets(store: &Store, version: Option<u64>) -> Vec<Sheet> {
    let start = version.map(|id| format!("{id:x}:")).unwrap_or_default();
    store.all(&start).into_iter().filter_map(sheet).collect()
}

/// All that is stored of these sheets' attempts.
pub fn keys_of(store: &Store, sheets: &[Sheet]) -> Vec<Kept<ClassResult>> {
    let attempts: BTreeSet<_> = sheets
        .iter()
        .map(|it| (it.version, it.pupil.attempt_id()))
        .collect();
    let versions: BTreeSet<_> = sheets.iter().map(|sheet| sheet.version).collect();
    let mut found = Vec::new();
    for version in versions {
        let all = store
            .all::<ClassResult>(&format!("{version:x}:"))
            .into_iter();
        found.extend(
            all.filter(|kept| attempts.contains(&(version, kept.value.pupil.attempt_id()))),
        );
    }
    found
}

/// How many rows an import added or improved. A first try is neither, where its retry is here.
pub fn count_imported(imported: &Imported, store: &Store) -> usize {
    let (new, all) = (
        imported.of(ClassResult::KEY).ids,
        store.ids::<ClassResult>(""),
    );
    let all: BTreeSet<_> = all.iter().map(|id| split_id(id)).collect();
    let is_best = |&(attempt, found): &(&str, usize)| {
        all.range((attempt, found)..)
            .nth(1)
            .is_none_or(|next| next.0 != attempt)
    };
    new.iter().map(|id| split_id(id)).filter(is_best).count()
}

/// A result's id as its beginning, and how many words the retry found.
fn split_id(id: &str) -> (&str, usize) {
    let attempt = id.trim_end_matches(|character| character != ':');
    (attempt, id[attempt.len()..].parse().unwrap_or_default())
}
