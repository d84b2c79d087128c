//! The text in a payload: lines of UTF-8, each tidy and within a limit.

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::sets::{Entry, MAX_CLUE, MAX_WORD, is_playable, tidy};

/// The most characters in the language code that names an alphabet, such as `es`.
pub const MAX_LANGUAGE: usize = 12;

/// Appends the text as one tidy line of at most `limit` characters.
pub fn write_line(bytes: &mut Vec<u8>, text: &str, limit: usize) {
    let cut: String = tidy(text).chars().take(limit).collect();
    bytes.extend_from_slice(tidy(&cut).as_bytes());
    bytes.push(b'\n');
}

/// Takes a line off the text, if [`write_line`] could have written it.
pub fn read_line(text: &mut &[u8], limit: usize) -> Option<String> {
    let end = text.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(&text[..end]).ok()?;
    *text = &text[end + 1..];
    Some(tidy(line)).filter(|tidied| tidied == line && line.chars().count() <= limit)
}

pub fn write_entry(bytes: &mut Vec<u8>, word: &str, clue: &str) {
    write_line(bytes, word, MAX_WORD);
    write_line(bytes, clue, MAX_CLUE);
}

pub fn read_entry(text: &mut &[u8], alphabet: Alphabet) -> Option<Entry> {
    let word = read_line(text, MAX_WORD).filter(|word| is_playable(word, alphabet))?;
    Some(Entry::new(&word, &read_line(text, MAX_CLUE)?))
}

pub fn write_country(bytes: &mut Vec<u8>, country: Option<Code>) {
    write_line(bytes, country.as_ref().map_or("", Code::as_str), 2);
}

/// `Some(None)` for an empty line, which means no country. `None` if the line is invalid.
pub fn read_country(text: &mut &[u8]) -> Option<Option<Code>> {
    match read_line(text, 2)?.as_str() {
        "" => Some(None),
        code => Code::parse(code).map(Some),
    }
}
