//! What pupils have handed in: a key for each set, and one for each result. A retry gets its own
//! key beside the first try's, so that no import can overwrite it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::rules::sets::{Activity, Class, Filed, Grade, HandIn, MAX_WORDS, Pupil};
use crate::rules::sorting;
use crate::store::{Entry, Imported, Kept, Merge, Store, hex, stored_as};

/// The set that a class's results are for. Its id is that of the set's link.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct ClassSet {
    title: String,
    /// Empty if they were too many for the pupils' links.
    words: Vec<String>,
}

impl Entry for ClassSet {
    const KEY: &'static str = "class:";
    const IS_WORK: bool = false;

    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        match theirs.value.knows_more_than(&ours.value) {
            true => Merge::Theirs,
            false => Merge::Ours,
        }
    }
}

impl ClassSet {
    fn knows_more_than(&self, other: &Self) -> bool {
        self.words.len() > other.words.len()
    }
}

/// Its id is the set's, the attempt's, and its [progress](Pupil::progress), with colons between.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct ClassResult {
    pupil: Pupil,
}

impl Entry for ClassResult {
    const KEY: &'static str = "result:";
}

#[derive(Serialize, Deserialize)]
struct PupilJson {
    name: String,
    #[serde(with = "hex")]
    attempt: u64,
    grades: String,
    /// Left out for Hangman, as is the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    activity: Option<Activity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed: Vec<String>,
}

stored_as!(
    Pupil as PupilJson,
    |pupil| PupilJson {
        name: pupil.name.clone(),
        attempt: pupil.attempt,
        grades: Grade::write_all(&pupil.grades),
        activity: Some(pupil.activity).filter(|&it| it != Activity::Hangman),
        typed: pupil.typed.clone(),
    },
    |json| Some(Pupil {
        grades: Grade::read_all(&json.grades).filter(|grades| grades.len() <= MAX_WORDS)?,
        name: json.name,
        attempt: json.attempt,
        activity: json.activity.unwrap_or(Activity::Hangman),
        typed: json.typed,
    })
);

pub fn file(store: &mut Store, hand_in: &HandIn, now: u64) -> Filed {
    let (id, pupil) = (format!("{:x}", hand_in.set), &hand_in.pupil);
    let set = ClassSet {
        title: hand_in.title.clone(),
        words: hand_in.words.clone(),
    };
    if store.get(&id).is_none_or(|held| set.knows_more_than(&held)) {
        store.put(&id, &set, now);
    }
    let held = best_of(store.all(&attempt_id(hand_in.set, pupil))).pop();
    let filed = match held {
        None => Filed::New,
        Some(held) if held.progress() < pupil.progress() => Filed::Improved,
        Some(_) => return Filed::Known,
    };
    add_pupil(store, hand_in.set, pupil, now);
    filed
}

pub fn add_pupil(store: &mut Store, set: u64, pupil: &Pupil, now: u64) {
    let id = format!("{}{}", attempt_id(set, pupil), pupil.progress());
    let pupil = pupil.clone();
    store.put(&id, &ClassResult { pupil }, now);
}

pub fn remove_pupils(store: &mut Store, set: u64, pupils: &[Pupil]) {
    let attempts: HashSet<_> = pupils.iter().map(Pupil::id).collect();
    for kept in store.all::<ClassResult>(&format!("{set:x}:")) {
        if attempts.contains(&kept.value.pupil.id()) {
            store.delete::<ClassResult>(&kept.id);
        }
    }
}

/// The class for a set. Its pupils are in no particular order.
pub fn class(store: &Store, set: u64) -> Class {
    class_with(store, set, store.all(&format!("{set:x}:"))).0
}

/// The classes that have at least one pupil, the latest first.
pub fn classes(store: &Store) -> Vec<Class> {
    let mut by_set: HashMap<u64, Vec<_>> = HashMap::new();
    for result in store.all::<ClassResult>("") {
        let set = result.id.split(':').next().unwrap_or_default();
        if let Ok(set) = u64::from_str_radix(set, 16) {
            by_set.entry(set).or_default().push(result);
        }
    }
    let mut all: Vec<_> = (by_set.into_iter())
        .map(|(set, results)| class_with(store, set, results))
        .collect();
    sorting::sort_by_key(&mut all, |(class, begun)| Reverse((*begun, class.set)));
    let classes = all.into_iter().map(|(class, _)| class);
    classes.filter(|class| !class.pupils.is_empty()).collect()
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

/// The class, and when its first result came.
fn class_with(store: &Store, set: u64, results: Vec<Kept<ClassResult>>) -> (Class, u64) {
    let kept = store.kept::<ClassSet>(&format!("{set:x}"));
    let (ClassSet { title, words }, begun) = kept
        .map(|kept| (kept.value, kept.changed))
        .unwrap_or_default();
    let pupils = best_of(results);
    (
        Class {
            set,
            title,
            words,
            pupils,
        },
        begun,
    )
}

/// One result for each attempt: the one that is furthest along.
fn best_of(results: Vec<Kept<ClassResult>>) -> Vec<Pupil> {
    let mut pupils: Vec<_> = results.into_iter().map(|kept| kept.value.pupil).collect();
    pupils.sort_by_cached_key(|pupil| (pupil.id(), Reverse(pupil.progress())));
    pupils.dedup_by_key(|pupil| pupil.id());
    pupils
}

/// How the ids of one attempt's results begin.
fn attempt_id(set: u64, pupil: &Pupil) -> String {
    format!("{set:x}:{:x}:", pupil.id())
}

/// A result's id as its [`attempt_id`], and its progress.
fn split_id(id: &str) -> (&str, usize) {
    let attempt = id.trim_end_matches(|character| character != ':');
    (attempt, id[attempt.len()..].parse().unwrap_or_default())
}
