//! A set as its author has typed it, and the set that is read from that.

use std::collections::BTreeMap;

use super::{Choices, List, MAX_TEXT, Problem, read_list, write_list};
use crate::rules::alphabet::{Alphabet, guess};
use crate::rules::countries::{Code, Country};
use crate::rules::hangman::Chances;
use crate::rules::sets::{Activity, Drawing, Entry, MAX_TITLE, MAX_WORDS, WordSet, tidy};

/// The most bytes that a draft may keep: the longest readable list, plus a title.
const LONGEST: usize = MAX_TEXT + 1_000;

/// What is in the editor, whether or not it can be played yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub words: String,
    pub choices: Choices,
    /// `None` if the alphabet is to be guessed from the words.
    pub alphabet: Option<Alphabet>,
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
    pub set: WordSet,
    pub problems: Vec<Problem>,
}

impl Reading {
    pub fn is_title_too_long(&self) -> bool {
        self.set.title.chars().count() > MAX_TITLE
    }

    /// Whether a link can be made. Any problem prevents it, so no word is dropped unnoticed.
    pub fn is_ready(&self) -> bool {
        self.problems.is_empty() && !self.is_title_too_long() && !self.set.entries.is_empty()
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            title: String::new(),
            words: String::new(),
            choices: Choices::default(),
            alphabet: None,
            countries: BTreeMap::new(),
            activity: Activity::Hangman,
            accents_count: true,
            chances: Chances::USUAL,
            drawing: Drawing::Balloons,
            is_shuffled: false,
        }
    }
}

impl Draft {
    /// A draft for editing a set. Reading it gives the same set back.
    pub fn of(set: &WordSet) -> Self {
        let (words, choices) = write_list(&set.entries);
        let guessed = guess(set.entries.iter().map(|entry| entry.word.as_str()), &[]);
        let is_plain = set.alphabet == Alphabet::ENGLISH && guessed == Alphabet::ENGLISH;
        Self {
            title: set.title.clone(),
            words,
            choices,
            alphabet: (!is_plain).then_some(set.alphabet),
            countries: countries_in(&set.entries, set.alphabet).collect(),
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
        self.title.len() + self.words.len() > LONGEST
    }

    /// `languages` are the author's, for guessing the alphabet.
    pub fn read(&self, languages: &[Alphabet]) -> Reading {
        let list = read_list(&self.words, &self.choices);
        let own = list
            .words()
            .filter(|&word| !self.countries.contains_key(word));
        let alphabet = self.alphabet.unwrap_or_else(|| guess(own, languages));
        let entries = list.items.iter().map(|item| Entry {
            country: self.countries.get(&item.entry.word).copied(),
            ..item.entry.clone()
        });
        Reading {
            set: WordSet {
                activity: self.activity,
                accents_count: self.accents_count,
                chances: self.chances,
                drawing: self.drawing,
                is_shuffled: self.is_shuffled,
                ..WordSet::new(&tidy(&self.title), alphabet, entries.collect())
            },
            problems: list.problems(alphabet),
            list,
        }
    }

    /// A copy with the new words of `more` added at the end. If they don't fit the list's layout,
    /// the whole list is rewritten. A blank list takes their alphabet.
    pub fn extended(&self, mut more: Vec<Entry>, alphabet: Alphabet) -> Self {
        let mut draft = self.clone();
        draft.countries.extend(countries_in(&more, alphabet));
        if self.is_blank() && alphabet != Alphabet::ENGLISH {
            draft.alphabet = Some(alphabet);
        }
        let list = read_list(&self.words, &self.choices);
        more.retain(|entry| list.words().all(|word| word != entry.word));
        if !more.is_empty() && !self.words.is_empty() && !self.words.ends_with('\n') {
            draft.words.push('\n');
        }
        draft.words += &write_list(&more).0;

        let held = list.items.into_iter().map(|item| item.entry);
        let wanted: Vec<_> = held
            .chain(more)
            .map(|entry| Entry {
                country: None,
                ..entry
            })
            .collect();
        // Reading stops after `MAX_WORDS + 1` words, so compare only that many.
        let reads_rightly = |choices: &Choices| {
            let items = read_list(&draft.words, choices).items;
            items
                .iter()
                .map(|item| &item.entry)
                .eq(wanted.iter().take(MAX_WORDS + 1))
        };
        match [self.choices, list.layout.into()]
            .into_iter()
            .find(reads_rightly)
        {
            Some(choices) => draft.choices = choices,
            None => (draft.words, draft.choices) = write_list(&wanted),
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
