//! A set as its author has typed it, and the set that is read from that.

use std::collections::BTreeMap;

use super::write::{choices_for, reads_as, write_list};
use super::{Choices, List, MAX_TEXT, Problem, read_list};
use crate::rules::alphabet::{Alphabet, clearly_shown, guess};
use crate::rules::countries::{Code, Country};
use crate::rules::hangman::Chances;
use crate::rules::sets::{Activity, Drawing, Entry, Fault, MAX_TITLE, MAX_WORDS, WordSet, tidy};

/// What is in the editor, whether or not it can be played yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// `None` in a draft from an earlier release, whose link must stay as it is until it is edited.
    pub family: Option<u64>,
    pub title: String,
    pub words: String,
    pub choices: Choices,
    /// `None` if the alphabet is to be guessed from the words.
    pub alphabet: Option<Alphabet>,
    /// The author's languages when the set was begun. Kept, so that later sets can't change its link.
    pub languages: Vec<Alphabet>,
    /// The words that were added as countries.
    pub countries: BTreeMap<String, Code>,
    pub activity: Activity,
    pub accents_count: bool,
    pub chances: Chances,
    pub drawing: Drawing,
    pub is_shuffled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub list: List,
    /// It may have more words than a set can.
    pub set: WordSet,
    pub problems: Vec<Problem>,
}

impl Reading {
    pub fn is_title_too_long(&self) -> bool {
        self.set.title.chars().count() > MAX_TITLE
    }

    /// Whether nothing is left to fix or to answer. Earlier releases made their links unasked.
    pub fn is_settled(&self) -> bool {
        let is_answered = self.list.doubt.is_empty() || self.set.family.is_none();
        is_answered && self.problems.is_empty() && !self.is_title_too_long()
    }

    /// Whether a link can be made. Any problem prevents it, so no word is dropped unnoticed.
    pub fn is_ready(&self) -> bool {
        self.is_settled() && (1..=MAX_WORDS).contains(&self.set.entries.len())
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            drawing: Drawing::Balloons,
            ..Self::with_options_of(&WordSet::new("", Alphabet::ENGLISH, Vec::new()))
        }
    }
}

impl Draft {
    /// A draft for editing a set. Reading it gives the same set back.
    pub fn of(set: &WordSet) -> Self {
        let words = write_list(&set.entries);
        let is_ascii = set.entries.iter().all(|entry| entry.word.is_ascii());
        Self {
            choices: choices_for(&words, &set.entries),
            words,
            alphabet: Some(set.alphabet).filter(|&it| it != Alphabet::ENGLISH || !is_ascii),
            countries: countries_in(&set.entries, set.alphabet).collect(),
            ..Self::with_options_of(set)
        }
    }

    fn with_options_of(set: &WordSet) -> Self {
        Self {
            family: set.family,
            title: set.title.clone(),
            words: String::new(),
            choices: Choices::default(),
            alphabet: None,
            languages: Vec::new(),
            countries: BTreeMap::new(),
            activity: set.activity,
            accents_count: set.accents_count,
            chances: set.chances,
            drawing: set.drawing,
            is_shuffled: set.is_shuffled,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.words.trim().is_empty()
    }

    pub fn is_too_long_to_keep(&self) -> bool {
        self.title.len() + self.words.len() > MAX_TEXT + 1_000
    }

    pub fn list(&self) -> List {
        let mut choices = self.choices;
        choices.is_old = self.family.is_none();
        read_list(&self.words, &choices)
    }

    /// `browsers` are the browser's languages, which only a draft with no family needs.
    pub fn read(&self, browsers: &[Alphabet]) -> Reading {
        let list = self.list();
        let words = list.entries().map(|entry| entry.word.as_str());
        let own = words.filter(|&word| !self.countries.contains_key(word));
        let alphabet = self.alphabet.unwrap_or_else(|| match self.family {
            Some(_) => clearly_shown(own, &self.languages),
            None => guess(own, browsers),
        });
        let entries = list.entries().map(|entry| Entry {
            country: self.countries.get(&entry.word).copied(),
            ..entry.clone()
        });
        let too_big = (self.words.len() > MAX_TEXT).then(|| Problem {
            line: 1,
            text: String::new(),
            fault: Fault::TextTooBig,
        });
        let problems = list.items.iter().filter_map(|item| item.problem(alphabet));
        Reading {
            set: WordSet {
                family: self.family,
                activity: self.activity,
                accents_count: self.accents_count,
                chances: self.chances,
                drawing: self.drawing,
                is_shuffled: self.is_shuffled,
                ..WordSet::new(&tidy(&self.title), alphabet, entries.collect())
            },
            problems: problems.chain(too_big).collect(),
            list,
        }
    }

    /// A copy with the new words of `more` added at the end. If they don't fit the list's layout,
    /// the whole list is rewritten. A blank list takes their alphabet.
    pub fn extended(&self, mut more: Vec<Entry>, alphabet: Alphabet) -> Self {
        let (mut draft, list) = (self.clone(), self.list());
        draft.countries.extend(countries_in(&more, alphabet));
        if self.is_blank() && alphabet != Alphabet::ENGLISH {
            draft.alphabet = Some(alphabet);
        }
        more.retain(|entry| list.entries().all(|held| held.word != entry.word));
        if !more.is_empty() && !self.words.is_empty() && !self.words.ends_with('\n') {
            draft.words.push('\n');
        }
        draft.words += &write_list(&more);
        let wanted: Vec<_> = list.entries().cloned().chain(more).collect();
        if !reads_as(&draft.words, &draft.choices, &wanted) {
            draft.words = write_list(&wanted);
            draft.choices = choices_for(&draft.words, &wanted);
        }
        draft
    }
}

/// The words that were added as countries. In English only the exact name counts, because links of
/// version 1 treat any word that spells a country as one, even "us" and "turkey".
fn countries_in(entries: &[Entry], alphabet: Alphabet) -> impl Iterator<Item = (String, Code)> {
    entries.iter().filter_map(move |entry| {
        let country = Country::from_code(entry.country?)?;
        let was_added = alphabet != Alphabet::ENGLISH || country.name() == entry.word;
        was_added.then(|| (entry.word.clone(), country.code()))
    })
}
