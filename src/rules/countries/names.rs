//! Recognising a country in what a player types.

use super::{Country, Wording};
use crate::rules::letters::{base_letter, is_combining_mark};

/// Each is the everyday name of two countries, so it would be unfair to charge for either.
const AMBIGUOUS: [&str; 2] = ["Congo", "Korea"];

impl Country {
    /// Case, accents, punctuation, spacing, "St", "&" and "the" don't matter. Other names and
    /// official long forms count, and so do the forms of an index: "Korea, South", "Myanmar (Burma)".
    pub fn from_name(text: &str) -> Option<Self> {
        Self::spelt(text).or_else(|| {
            let (first, second) = text.split_once([',', '(', '/'])?;
            let twice = || Self::spelt(first).filter(|&one| Self::spelt(second) == Some(one));
            Self::spelt(&[second, first].concat()).or_else(twice)
        })
    }

    fn spelt(text: &str) -> Option<Self> {
        let typed = fold(text);
        Self::all().find(|country| country.answers_to(&typed))
    }

    /// All that it answers to, but for titles. The first is its name.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        [Wording::Name, Wording::OtherNames, Wording::AlsoAccepted]
            .into_iter()
            .flat_map(move |column| self.list(column))
    }

    /// Whether the text could be either of two countries. [`Country::from_name`] gives neither.
    pub fn is_ambiguous(text: &str) -> bool {
        let typed = fold(text);
        AMBIGUOUS.iter().any(|name| spells(&typed, name))
    }

    pub(super) fn answers_to(self, typed: &[u8]) -> bool {
        let untitled = after(typed, self.in_english(Wording::Title)).unwrap_or(typed);
        self.names().any(|name| spells(untitled, name))
    }
}

/// The base letters of the text. Digits and other scripts leave a `?`, which no name has.
pub fn fold(text: &str) -> Vec<u8> {
    let mut letters = Vec::new();
    for character in text.chars() {
        match base_letter(character) {
            Some(letter) => letters.push(letter as u8),
            None if matches!(character, '&' | '+' | '＆') => letters.extend_from_slice(b"and"),
            None if is_filler(character) => {}
            None => letters.push(b'?'),
        }
    }
    letters
}

/// Spaces, punctuation, loose accents and the invisible marks that come with pasted text.
fn is_filler(character: char) -> bool {
    match character {
        '0'..='9' => false,
        '\0'..='\u{bf}' | '\u{2b0}'..='\u{2ff}' | '\u{2000}'..='\u{206f}' => true,
        '\u{2212}' | '\u{3000}'..='\u{3002}' | '\u{feff}'..='\u{ff0f}' => true,
        _ => is_combining_mark(character),
    }
}

/// Whether the folded text is this name.
pub fn spells(typed: &[u8], name: &str) -> bool {
    after(typed, name).is_some_and(<[u8]>::is_empty)
}

/// What is left of the typed letters, if they start with these words.
fn after<'a>(typed: &'a [u8], words: &str) -> Option<&'a [u8]> {
    let mut rest = typed.strip_prefix(b"the".as_slice()).unwrap_or(typed);
    for word in words.split(' ') {
        rest = match (rest.strip_prefix(fold(word).as_slice()), word) {
            (Some(rest), _) => rest,
            (None, "Saint") => rest.strip_prefix(b"st".as_slice())?,
            (None, "and" | "of" | "the") => rest,
            (None, _) => return None,
        };
    }
    Some(rest)
}
