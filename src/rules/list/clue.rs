//! A clue that was typed after its word: "llama: spits when cross".

use super::markers::without_marker;
use crate::rules::sets::text::fold;

/// Of two that start alike, the longer comes first.
const MARKS: [&str; 15] = [
    "-->", "->", "--", "=>", "=", "→", "⇒", "➔", "—", " - ", "–", "....", "……", ":", "：",
];
/// With a space on one side only, these may also be a prefix's or a suffix's own.
const WEAK_MARKS: [&str; 2] = ["- ", " -"];

pub struct Split<'a> {
    pub word: &'a str,
    pub clue: &'a str,
    pub is_bracketed: bool,
}

/// Leaves "10:30", "well-known" and what is in quotes whole. The word keeps its number or bullet.
pub fn split_clue(text: &str) -> Option<Split<'_>> {
    let text = text.trim_end();
    let word = without_marker(text.trim_start());
    let first = word.chars().next()?.len_utf8();
    let from = text.len() - after_quotation(word).len().min(word.len() - first);
    let at_mark = |marks: &[&str]| {
        text[from..].char_indices().find_map(|(at, _)| {
            let (word, rest) = text.split_at(from + at);
            let clue = marks.iter().find_map(|mark| rest.strip_prefix(mark))?;
            // The rest of a line of dots.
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
