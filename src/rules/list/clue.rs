//! A clue that was typed after its word: "llama: spits when cross".

use super::markers::without_marker;
use crate::rules::sets::text::fold;

/// What may separate a word from its clue. `-->` must be tried before `--`, so it comes first.
const MARKS: [&str; 15] = [
    "-->", "->", "--", "=>", "=", "→", "⇒", "➔", "—", " - ", "–", "....", "……", ":", "：",
];
/// These are tried after `MARKS`, since the hyphen may belong to a prefix or suffix: "un- ".
const WEAK_MARKS: [&str; 2] = ["- ", " -"];

pub struct Split<'a> {
    pub word: &'a str,
    pub clue: &'a str,
    pub is_bracketed: bool,
}

/// Splits word from clue, but not in "10:30", "well-known" or quotes. The word keeps its bullet.
pub fn split_clue(text: &str) -> Option<Split<'_>> {
    let text = text.trim_end();
    let word = without_marker(text.trim_start());
    let first = word.chars().next()?.len_utf8();
    let from = text.len() - after_quotation(word).len().min(word.len() - first);
    let at_mark = |marks: &[&str]| {
        text[from..].char_indices().find_map(|(at, _)| {
            let (word, rest) = text.split_at(from + at);
            let clue = marks.iter().find_map(|mark| rest.strip_prefix(mark))?;
            // Skip the rest of a row of dots, as in "cat......purrs".
            let clue = if rest.starts_with(['.', '…']) {
                clue.trim_start_matches(['.', '…'])
            } else {
                clue
            };
            let is_time =
                rest.starts_with(':') && clue.starts_with(|c: char| c == '/' || c.is_ascii_digit());
            (!is_time).then_some(Split {
                word,
                clue,
                is_bracketed: false,
            })
        })
    };
    let in_brackets = || {
        let inside = text.strip_suffix(')')?;
        let at = from + inside.get(from..)?.find(" (")?;
        Some(Split {
            word: &text[..at],
            clue: &inside[at + 2..],
            is_bracketed: true,
        })
    };
    at_mark(&MARKS)
        .or_else(|| at_mark(&WEAK_MARKS))
        .or_else(in_brackets)
}

/// What follows the closing quote, if the text opens with one. Else all of it.
pub fn after_quotation(text: &str) -> &str {
    let is_quote = |character| fold(character) == '"';
    let inside = text.trim_start().strip_prefix(is_quote);
    let after = inside.and_then(|inside| inside.split_once(is_quote));
    after.map_or(text, |(_, after)| after)
}
