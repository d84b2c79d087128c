//! Writes a list that reads back the same.

use super::quoted::quoted;
use super::{Choices, CluesIn, LoneLines, Separator, WordsIn, read_list};
use crate::rules::sets::Entry;
use crate::rules::sets::text::fold;

/// One entry a line, with a tab before the clue, which spreadsheets read too.
pub fn write_list(entries: &[Entry]) -> String {
    let cell = |text: &str, is_plain| if is_plain { text.into() } else { quoted(text) };
    let line = |Entry { word, clue, .. }: &Entry| {
        let clue = cell(clue, !clue.starts_with(|first| fold(first) == '"'));
        let tab = if clue.is_empty() { "" } else { "\t" };
        [&cell(word, is_plain(word)), tab, &clue, "\n"].concat()
    };
    entries.iter().map(line).collect()
}

/// Whether the text gives these words and clues, and no doubt.
pub fn reads_as(text: &str, choices: &Choices, entries: &[Entry]) -> bool {
    let list = read_list(text, choices);
    let is_same = |(one, other): (&Entry, &Entry)| one.word == other.word && one.clue == other.clue;
    list.doubt.is_empty()
        && list.items.len() == entries.len()
        && list.entries().zip(entries).all(is_same)
}

/// The choices for a text from [`write_list`]: none, unless guessing would misread it.
pub fn choices_for(text: &str, entries: &[Entry]) -> Choices {
    let mut choices = Choices::default();
    if !reads_as(text, &choices, entries) {
        (choices.separator, choices.headings) = (Some(Separator::Tab), Some(0));
        (choices.words, choices.clues) = (Some(WordsIn::Column(0)), Some(CluesIn::Column(1)));
        choices.lone_lines = Some(LoneLines::Words);
        (choices.keeps_markers, choices.keeps_repeats) = (Some(true), true);
    }
    choices
}

/// Whether a word needs no quotes: it has only letters, with single spaces, hyphens or apostrophes
/// between. Nothing in it could be taken for a bullet, a separator or a clue.
fn is_plain(word: &str) -> bool {
    let is_letters = |part: &str| !part.is_empty() && part.chars().all(char::is_alphabetic);
    word.split([' ', '-', '\'']).all(is_letters)
}
