//! A deck is a list of things to ask: facts of countries, or the words of a set.

use std::rc::Rc;

use super::{Fact, Kind};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Country, Lexicon, Wording};
use crate::rules::sets::{Entry, WordSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    facts: Vec<Fact>,
    set: Option<Rc<WordSet>>,
}

impl Deck {
    /// The facts of countries that `holds` accepts.
    pub fn of_countries(holds: impl Fn(Country, Kind) -> bool) -> Self {
        let is_held = |fact: &Fact| matches!(*fact, Fact::Country(it, kind) if holds(it, kind));
        Self {
            facts: Fact::of_the_world().filter(is_held).collect(),
            set: None,
        }
    }

    pub fn of_set(set: Rc<WordSet>) -> Self {
        let mut facts = Vec::new();
        for fact in set.entries.iter().map(Fact::word) {
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        Self {
            facts,
            set: Some(set),
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn set(&self) -> Option<&Rc<WordSet>> {
        self.set.as_ref()
    }

    /// The word and clue that a fact stands for.
    pub fn entry(&self, fact: Fact) -> Option<&Entry> {
        let mut entries = self.set.as_ref()?.entries.iter();
        entries.find(|entry| Fact::word(entry) == fact)
    }

    /// The alphabet of its answers, which also gives the language that they are spoken in.
    pub fn alphabet(&self, lexicon: &Lexicon) -> Alphabet {
        (self.set.as_ref()).map_or_else(|| lexicon.alphabet(), |set| set.alphabet)
    }

    /// The keys to type its answers with: the alphabet, and then what else the answers have. A
    /// country's name needs no punctuation, and no accent that is foreign to the language.
    pub fn keys(&self, lexicon: &Lexicon) -> Vec<char> {
        let alphabet = self.alphabet(lexicon);
        let texts: Vec<&str> = match &self.set {
            Some(set) => set.entries.iter().map(|entry| &*entry.word).collect(),
            None => Country::all()
                .flat_map(|it| [lexicon.name(it), lexicon.wording(it, Wording::Capital)])
                .collect(),
        };
        let mut keys: Vec<_> = alphabet.keys().collect();
        let letters = keys.len();
        for key in texts.concat().chars().map(|each| alphabet.small(each)) {
            let is_needed = self.set.is_some() || alphabet.owns(key);
            if key != ' ' && is_needed && !keys.contains(&key) {
                // Accented letters come before digits and punctuation.
                let rank = |key: char| (alphabet.key_for(key).is_none(), key);
                let before = keys[letters..].partition_point(|&other| rank(other) < rank(key));
                keys.insert(letters + before, key);
            }
        }
        keys
    }
}
