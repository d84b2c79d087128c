//! Writes a list that reads back the same.

use super::quoted::quoted;
use super::{Choices, CluesIn, Separator, WordsIn, read_list};
use crate::rules::sets::Entry;
use crate::rules::sets::text::fold;

/// Writes one entry a line, with a tab before the clue, which spreadsheets read too. The choices
/// that it returns are the defaults, unless guessing would misread the list.
pub fn write_list(entries: &[Entry]) -> (String, Choices) {
    let mut text = String::new();
    for Entry { word, clue, .. } in entries {
        text += &if is_plain(word) {
            word.clone()
        } else {
            quoted(word)
        };
        if !clue.is_empty() {
            text.push('\t');
            let opens_quote = clue.chars().next().map(fold) == Some('"');
            text += &if opens_quote {
                quoted(clue)
            } else {
                clue.clone()
            };
        }
        text.push('\n');
    }
    let guessed = read_list(&text, &Choices::default());
    let read = guessed
        .items
        .iter()
        .map(|item| (&item.entry.word, &item.entry.clue));
    if read.eq(entries.iter().map(|entry| (&entry.word, &entry.clue))) {
        return (text, Choices::default());
    }
    let choices = Choices {
        separator: Some(Separator::Tab),
        headings: Some(0),
        words: Some(WordsIn::Column(0)),
        clues: Some(CluesIn::Column(1)),
        keeps_markers: Some(true),
        keeps_repeats: true,
    };
    (text, choices)
}

/// Whether a word needs no quotes: it has only letters, with single spaces, hyphens or apostrophes
/// between. Nothing in it could be taken for a bullet, a separator or a clue.
fn is_plain(word: &str) -> bool {
    let mut follows_letter = false;
    word.chars().all(|character| {
        let is_joint = follows_letter && matches!(character, ' ' | '-' | '\'');
        follows_letter = character.is_alphabetic();
        follows_letter || is_joint
    })
}
