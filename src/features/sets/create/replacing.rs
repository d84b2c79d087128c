//! Tells a list that replaces another from one that was only mended.

use std::collections::HashSet;

use crate::rules::list::{Choices, read_list};
use crate::rules::sets::MAX_WORD;

/// Whether over half of the text is gone, and over half of its words too.
pub fn replaces(before: &str, after: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = before.bytes().zip(after.bytes()).take_while(is_same);
    let end = before.bytes().rev().zip(after.bytes().rev());
    let same = start.count() + end.take_while(is_same).count();
    2 * same.min(after.len()) < before.len() && {
        let (old, new) = (words(before), words(after));
        2 * old.iter().filter(|&word| new.contains(word)).count() < old.len()
    }
}

fn words(text: &str) -> HashSet<String> {
    let list = read_list(text, &Choices::default());
    list.entries()
        .map(|entry| entry.word.to_lowercase())
        .collect()
}

/// Whether the text is a single word, which is not worth keeping as a draft of its own.
pub fn is_one_word(text: &str) -> bool {
    text.trim().chars().all(char::is_alphabetic) && text.len() <= MAX_WORD
}

pub fn is_bare_link(text: &str) -> bool {
    text.starts_with("http") && text.split_whitespace().count() == 1
}
