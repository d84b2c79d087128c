//! How facts, and what came of asking them, are written.

use crate::rules::countries::{Code, Country};
use crate::rules::learn::{Fact, Kind, Recall};

const KINDS: [(Kind, char); 3] = [(Kind::Place, 'p'), (Kind::Flag, 'f'), (Kind::Capital, 'c')];
const RECALLS: [(Recall, char); 7] = [
    (Recall::Shown, 'n'),
    (Recall::Missed, 'x'),
    (Recall::Helped, 'l'),
    (Recall::Right, 'o'),
    (Recall::Passed, 'k'),
    (Recall::Unpassed, 'u'),
    (Recall::Failed, 't'),
];

/// "KEc" for the capital of Kenya, or "w" and a word's digest.
pub fn write_fact(fact: Fact) -> String {
    match fact {
        Fact::Country(country, kind) => {
            format!("{}{}", country.code().as_str(), letter_of(kind, &KINDS))
        }
        Fact::Word(digest) => format!("w{digest:x}"),
    }
}

pub fn read_fact(text: &str) -> Option<Fact> {
    if let Some(digest) = text.strip_prefix('w') {
        return u64::from_str_radix(digest, 16).ok().map(Fact::Word);
    }
    let (code, kind) = text.split_at_checked(2)?;
    let country = Country::from_code(Code::parse(code)?)?;
    Some(Fact::Country(country, meaning_of(kind, &KINDS)?))
}

pub fn write_recall(recall: Recall) -> char {
    letter_of(recall, &RECALLS)
}

pub fn read_recall(text: &str) -> Option<Recall> {
    meaning_of(text, &RECALLS)
}

fn letter_of<T: PartialEq>(value: T, letters: &[(T, char)]) -> char {
    letters
        .iter()
        .find(|named| named.0 == value)
        .map_or('?', |named| named.1)
}

fn meaning_of<T: Copy>(text: &str, letters: &[(T, char)]) -> Option<T> {
    letters
        .iter()
        .find(|named| text.chars().eq([named.1]))
        .map(|named| named.0)
}
