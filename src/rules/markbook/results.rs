//! All the results for one set, with those of its versions joined word by word.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::rules::sets::{Entry, Grade, Pupil, Version, WordKey, WordSet};
use crate::rules::sorting;

/// A hand-in as the teacher's device keeps it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The id of the version that it is for.
    pub version: u64,
    pub pupil: Pupil,
    /// When it was taken in.
    pub filed: u64,
    /// The class that it was put in, if the teacher did that.
    pub class: Option<u32>,
    /// Whose it is, if the teacher has said so.
    pub owner: Option<String>,
}

impl Sheet {
    pub fn name(&self) -> &str {
        self.owner.as_ref().unwrap_or(&self.pupil.name)
    }
}

/// What taking in a hand-in changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filed {
    New,
    /// The same attempt, further along.
    Improved,
    /// The same results, under another name.
    Renamed,
    Known,
}

/// One sheet for each attempt: the one that is furthest along, and of those the latest.
pub fn latest(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    let attempt = |sheet: &Sheet| (sheet.version, sheet.pupil.attempt_id());
    sheets.sort_by_cached_key(|it| {
        (
            attempt(it),
            Reverse((it.pupil.progress(), it.filed, it.pupil.id())),
        )
    });
    sheets.dedup_by_key(|sheet| attempt(sheet));
    sheets
}

/// A sheet, with its answers in the order of the joined words.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub sheet: Sheet,
    /// Each grade, with what was typed. That is left out while its word is unknown here, since it
    /// would nearly give the word away.
    pub answers: Vec<(Grade, String)>,
}

impl Marks {
    pub fn name(&self) -> &str {
        self.sheet.name()
    }

    /// The answers that were missed, each with its word's index.
    pub fn misses(&self) -> impl Iterator<Item = (usize, &(Grade, String))> {
        let answers = self.answers.iter().enumerate();
        answers.filter(|&(place, _)| self.has_missed(place))
    }

    pub(super) fn was_asked(&self, place: usize) -> bool {
        self.answers[place].0 != Grade::NotAsked
    }

    /// Whether the word at this index was asked, and wasn't right first time.
    pub(super) fn has_missed(&self, place: usize) -> bool {
        self.was_asked(place) && !self.sheet.pupil.is_right(self.answers[place].0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetResults {
    pub family: u64,
    pub title: String,
    /// `None` for a word that this device doesn't have.
    pub words: Vec<Option<Entry>>,
    pub marks: Vec<Marks>,
    /// The set's latest version, if it is on this device.
    pub set: Option<WordSet>,
}

impl SetResults {
    /// `versions` are those that have results, and `sets` those on this device, with their ids. In
    /// both the latest comes first.
    pub fn join(versions: &[Version], sets: &[(u64, WordSet)], sheets: Vec<Sheet>) -> Self {
        let mut words = Words::default();
        let mut places: HashMap<u64, Vec<usize>> = HashMap::new();
        for (id, set) in sets {
            let entries = set
                .entries
                .iter()
                .map(|it| (Some(WordKey::of(it)), Some(it.clone())));
            places.insert(*id, words.add(entries.collect()));
        }
        for version in versions {
            let sheets = sheets.iter().filter(|sheet| sheet.version == version.id);
            let count = sheets.map(|sheet| sheet.pupil.grades.len()).max();
            let word = |place| {
                let entry = version
                    .words
                    .get(place)
                    .map(|word: &String| Entry::new(word, ""));
                (
                    version
                        .keys
                        .get(place)
                        .copied()
                        .or(entry.as_ref().map(WordKey::of)),
                    entry,
                )
            };
            let all = (0..count.unwrap_or_default()).map(word);
            places
                .entry(version.id)
                .or_insert_with(|| words.add(all.collect()));
        }
        // A word that is in no version that has results isn't shown.
        let is_used = |word: &usize| versions.iter().any(|it| places[&it.id].contains(word));
        let used: Vec<_> = (0..words.0.len()).filter(is_used).collect();
        let marks = |sheet: Sheet| {
            let mut answers = vec![(Grade::NotAsked, String::new()); used.len()];
            let places = places.get(&sheet.version).into_iter().flatten();
            for ((grade, typed), word) in sheet.pupil.answers().zip(places) {
                let typed = if words.0[*word].1.is_some() {
                    typed
                } else {
                    ""
                };
                if let Ok(place) = used.binary_search(word) {
                    answers[place] = (grade, typed.into());
                }
            }
            Marks { sheet, answers }
        };
        let (latest, set) = (versions.first(), sets.first().map(|(_, set)| set));
        Self {
            family: latest.map_or(0, |version| version.family),
            title: set
                .map(|set| &set.title)
                .or(latest.map(|it| &it.title))
                .cloned()
                .unwrap_or_default(),
            marks: latest_first(sheets).into_iter().map(marks).collect(),
            words: used.iter().map(|&word| words.0[word].1.clone()).collect(),
            set: set.cloned(),
        }
    }

    /// A copy with only some of the results.
    pub fn only(&self, mut keeps: impl FnMut(&Marks) -> bool) -> Self {
        Self {
            family: self.family,
            title: self.title.clone(),
            words: self.words.clone(),
            marks: self
                .marks
                .iter()
                .filter(|marks| keeps(marks))
                .cloned()
                .collect(),
            set: self.set.clone(),
        }
    }

    /// The word at this index, or its number if it isn't known here.
    pub fn word(&self, place: usize) -> String {
        let entry = self.words.get(place).and_then(Option::as_ref);
        entry.map_or_else(|| (place + 1).to_string(), |entry| entry.word.clone())
    }

    /// When its first result came.
    pub fn begun(&self) -> u64 {
        let times = self.marks.iter().map(|marks| marks.sheet.filed);
        times.min().unwrap_or_default()
    }
}

fn latest_first(sheets: Vec<Sheet>) -> Vec<Sheet> {
    let mut sheets = latest(sheets);
    sorting::sort_by_key(&mut sheets, |sheet| Reverse(sheet.filed));
    sheets
}

type Word = (Option<WordKey>, Option<Entry>);

/// The words of all versions, each once.
#[derive(Default)]
struct Words(Vec<Word>);

impl Words {
    /// Takes in a version's words, and returns the index of each. The very same words are paired
    /// first, so that a respelt one can only take the place of one that has gone.
    fn add(&mut self, version: Vec<Word>) -> Vec<usize> {
        let mut places = vec![None; version.len()];
        let tests: [fn(WordKey, WordKey) -> bool; 3] = [
            |a, b| a == b,
            WordKey::is_same_word,
            WordKey::may_be_respelt,
        ];
        for test in tests {
            for (own, (key, _)) in version.iter().enumerate() {
                let fits = |&place: &usize| {
                    key.zip(self.0[place].0).is_some_and(|(a, b)| test(a, b))
                        && !places.contains(&Some(place))
                };
                places[own] = places[own].or_else(|| (0..self.0.len()).find(fits));
            }
        }
        let place = |(word, place): (Word, Option<usize>)| {
            place.unwrap_or_else(|| {
                self.0.push(word);
                self.0.len() - 1
            })
        };
        version.into_iter().zip(places).map(place).collect()
    }
}
