//! What pupils have handed in: a key for each set, and one for each result. A retry gets its own
//! key beside the first try's, so that no import can overwrite it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::sets::{Class, Filed, Grade, HandIn, MAX_WORDS, Pupil};
use crate::store::{Store, hex};

const CLASS: &str = "class:";
const RESULT: &str = "result:";

#[derive(Default, Serialize, Deserialize)]
struct ClassJson {
    changed: u64,
    title: String,
    words: Vec<String>,
}

/// A deleted result keeps only its time.
#[derive(Serialize, Deserialize)]
struct ResultJson {
    changed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<PupilJson>,
}

#[derive(Serialize, Deserialize)]
struct PupilJson {
    name: String,
    #[serde(with = "hex")]
    attempt: u64,
    grades: String,
}

impl ResultJson {
    fn pupil(self) -> Option<Pupil> {
        let PupilJson {
            name,
            attempt,
            grades,
        } = self.pupil?;
        let grades = Grade::read_all(&grades).filter(|grades| grades.len() <= MAX_WORDS)?;
        Some(Pupil {
            name,
            attempt,
            grades,
        })
    }
}

impl Store {
    pub fn file(&mut self, hand_in: &HandIn, now: u64) -> Filed {
        let HandIn {
            set,
            title,
            words,
            pupil,
        } = hand_in;
        let key = class_key(*set);
        let held: Option<ClassJson> = self.read_entry(&key);
        if held
            .as_ref()
            .is_none_or(|held| held.words.is_empty() && !words.is_empty())
        {
            let json = ClassJson {
                changed: self.next_change(&key, now),
                title: title.clone(),
                words: words.clone(),
            };
            self.write_entry(&key, &json);
        }
        self.add_pupil(*set, pupil, now)
    }

    pub fn add_pupil(&mut self, set: u64, pupil: &Pupil, now: u64) -> Filed {
        let keys = self.disk.keys(&attempt_key(set, pupil));
        let filed = match self.pupils_in(keys.iter()).pop() {
            None => Filed::New,
            Some(held) if held.found_on_retry() < pupil.found_on_retry() => Filed::Improved,
            Some(_) => return Filed::Known,
        };
        let json = PupilJson {
            name: pupil.name.clone(),
            attempt: pupil.attempt,
            grades: Grade::write_all(&pupil.grades),
        };
        let key = format!("{}{}", attempt_key(set, pupil), pupil.found_on_retry());
        self.write_result(&key, Some(json), now);
        filed
    }

    pub fn remove_pupil(&mut self, set: u64, pupil: &Pupil, now: u64) {
        for key in self.disk.keys(&attempt_key(set, pupil)) {
            self.write_result(&key, None, now);
        }
    }

    /// Whether this hand-in was ever added, even if it has been removed since.
    pub fn has_filed(&self, hand_in: &HandIn) -> bool {
        !self
            .disk
            .keys(&attempt_key(hand_in.set, &hand_in.pupil))
            .is_empty()
    }

    /// The class for a set. Its pupils are in no particular order.
    pub fn class(&self, set: u64) -> Class {
        self.class_among(set, &self.disk.keys(RESULT))
    }

    /// The classes that have at least one pupil, the latest first.
    pub fn classes(&self) -> Vec<Class> {
        let results = self.disk.keys(RESULT);
        let mut keys = self.disk.keys(CLASS);
        keys.sort_by_cached_key(|key| {
            Reverse(self.read_entry(key).map(|json: ClassJson| json.changed))
        });
        let sets = keys
            .iter()
            .filter_map(|key| u64::from_str_radix(&key[CLASS.len()..], 16).ok());
        let classes = sets.map(|set| self.class_among(set, &results));
        classes.filter(|class| !class.pupils.is_empty()).collect()
    }

    fn class_among(&self, set: u64, results: &[String]) -> Class {
        let ClassJson { title, words, .. } = self.read_entry(&class_key(set)).unwrap_or_default();
        let start = format!("{RESULT}{set:x}:");
        let keys = results.iter().filter(|key| key.starts_with(&start));
        let pupils = self.pupils_in(keys);
        Class {
            set,
            title,
            words,
            pupils,
        }
    }

    /// One result for each attempt: the one with the most words found.
    fn pupils_in<'a>(&self, keys: impl Iterator<Item = &'a String>) -> Vec<Pupil> {
        let mut pupils: Vec<_> = keys
            .filter_map(|key| ResultJson::pupil(self.read_entry(key)?))
            .collect();
        pupils.sort_by_cached_key(|pupil| (pupil.id(), Reverse(pupil.found_on_retry())));
        pupils.dedup_by_key(|pupil| pupil.id());
        pupils
    }

    fn write_result(&mut self, key: &str, pupil: Option<PupilJson>, now: u64) {
        let changed = self.next_change(key, now);
        self.write_entry(key, &ResultJson { changed, pupil });
    }
}

fn class_key(set: u64) -> String {
    format!("{CLASS}{set:x}")
}

/// The prefix of the keys of one attempt's results.
fn attempt_key(set: u64, pupil: &Pupil) -> String {
    format!("{RESULT}{set:x}:{:x}:", pupil.id())
}
