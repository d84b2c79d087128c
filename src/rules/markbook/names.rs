//! Whether two names are one pupil's.

use crate::rules::countries::fold;

/// A name's words, without case, accents or punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Vec<String>);

impl Name {
    pub fn new(text: &str) -> Self {
        let words = text.split([' ', ',', '.', '-']).map(fold);
        let words: Vec<_> = words
            .filter(|word| !word.is_empty())
            .map(String::from_iter)
            .collect();
        // A name such as "?!" is all punctuation.
        Self(if words.is_empty() {
            vec![text.into()]
        } else {
            words
        })
    }

    /// Whether this is `full`, or a short form of it in any order: "Ana" or "Ana G" for "García, Ana".
    pub fn is_short_for(&self, full: &Self) -> bool {
        let mut others: Vec<_> = full.0.iter().collect();
        self.0.iter().enumerate().all(|(place, word)| {
            let same = others.iter().position(|&other| other == word);
            let begun = || {
                others
                    .iter()
                    .position(|other| place > 0 && other.starts_with(word))
            };
            same.or_else(begun)
                .map(|found| others.remove(found))
                .is_some()
        })
    }

    /// Whether the two may well be one pupil's. Numbers tell pupils apart, as in "Ana 1" and "Ana 2".
    pub fn is_near(&self, other: &Self) -> bool {
        let is_slip = |one: &str, other: &str| {
            let (is_long, has_digit) = (one.chars().count() > 2, |it: &str| {
                it.contains(|c: char| c.is_ascii_digit())
            });
            is_long && !has_digit(one) && !has_digit(other) && strsim::osa_distance(one, other) <= 1
        };
        let is_misspelt = |one: &Self, other: &Self| match &one.0[..] {
            [word] => other.0.iter().any(|other| is_slip(word, other)),
            _ => false,
        };
        // "Ana G" and "Ana M" differ by a letter too, so it takes longer words than initials.
        let has_initial = self
            .0
            .iter()
            .chain(&other.0)
            .any(|word| word.chars().count() == 1);
        self.is_short_for(other)
            || other.is_short_for(self)
            || is_misspelt(self, other)
            || is_misspelt(other, self)
            || (!has_initial && is_slip(&self.0.concat(), &other.0.concat()))
    }
}
