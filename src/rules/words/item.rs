//! One item of a list, as typed: "3. llama: spits when cross".

use super::Entry;
use super::cells::Cell;
use super::text::{fold, to_line, to_word, trim};

/// What was typed for one word, before it is checked.
pub struct Item {
    pub line: usize,
    pub word: Cell,
    pub clue: Cell,
}

impl Item {
    /// In a list that `is_counted`, a bare "2" or "B." before the word is its number.
    pub fn entry(&self, is_counted: bool) -> Entry {
        let (mut word, mut clue) = (&self.word.text[..], &self.clue.text[..]);
        if !self.word.is_quoted {
            word = match split_count(word) {
                Some((_, rest)) if is_counted => rest,
                _ => without_marker(word),
            };
            if clue.is_empty() {
                (word, clue) = split_clue(word).unwrap_or((word, clue));
            }
            word = unwrapped(word);
        }
        Entry {
            word: to_word(word),
            clue: to_line(clue),
        }
    }
}

/// One item alone could be "1 Direction" or "A. Lincoln". Two in sequence are a count.
pub fn is_counted(items: &[Item]) -> bool {
    let count = |index: usize| Some(split_count(&items.get(index)?.word.text)?.0);
    matches!(
        (count(0), count(1)),
        (Some(['1']), Some(['2'])) | (Some(['A', _]), Some(['B', _]))
    )
}

fn split_count(text: &[char]) -> Option<(&[char], &[char])> {
    let (count, rest) = text.split_at(text.iter().position(|&character| character == ' ')?);
    let is_count = matches!(count, ['A'..='Z', '.']) || count.iter().all(char::is_ascii_digit);
    is_count.then(|| (count, without_marker(trim(rest))))
}

/// Whether a cell holds nothing but a number or a bullet, or nothing at all.
pub fn is_label(cell: &Cell) -> bool {
    let text = if cell.is_quoted {
        &cell.text
    } else {
        without_marker(&cell.text)
    };
    text.iter().all(char::is_ascii_digit)
}

/// Takes off a bullet, then a number such as "1.", "(2)", "3 -" or "d)".
fn without_marker(mut text: &[char]) -> &[char] {
    while let [first, rest @ ..] = text
        && is_bullet(*first)
    {
        text = trim(rest);
    }
    let number = text.strip_prefix(&['(']).unwrap_or(text);
    let digits = number
        .iter()
        .take_while(|character| character.is_ascii_digit())
        .count();
    match (digits, &number[digits..]) {
        (1..=3, ['.' | ':', '0'..='9', ..]) => text,
        (1..=3, ['.', ')', rest @ ..] | ['.' | ')' | ':', rest @ ..]) => trim(rest),
        (1..=3, [' ', '-' | '–', ' ', rest @ ..] | ['-', ' ', rest @ ..]) => trim(rest),
        (0, ['a'..='z' | 'A'..='Z', ')', rest @ ..]) => trim(rest),
        (0, ['a'..='z', '.', rest @ ..]) if matches!(rest, [] | [' ', ..]) => trim(rest),
        _ => text,
    }
}

/// The ranges are arrows, shapes and ticks, and the private codes that word processors use.
fn is_bullet(character: char) -> bool {
    matches!(
        fold(character),
        '-' | '*' | '+' | '>' | '#' | '·' | '•' | '‣' | '⁃'
    ) || matches!(character, '\u{2190}'..='\u{27bf}' | '\u{f000}'..='\u{f0ff}')
}

/// Whether a clue was typed after the word, in the same cell.
pub fn has_clue(cell: &Cell) -> bool {
    !cell.is_quoted && split_clue(without_marker(&cell.text)).is_some()
}

/// Cuts at the first colon, equals sign or dash, leaving "10:30" and "well-known" whole.
fn split_clue(text: &[char]) -> Option<(&[char], &[char])> {
    (1..text.len()).find_map(|at| {
        let (word, clue) = (&text[..at], &text[at + 1..]);
        let is_separator = match fold(text[at]) {
            ':' => !matches!(clue, ['0'..='9' | '/', ..]),
            '-' => text[at] == '—' || matches!(clue, [' ', ..]) || matches!(word, [.., ' ']),
            other => other == '=',
        };
        is_separator.then(|| (trim(word), trim(clue)))
    })
}

/// Takes off what may trail a word in a list, Markdown's bold among it, and enclosing quotes.
fn unwrapped(mut word: &[char]) -> &[char] {
    while let [rest @ .., ',' | ';' | ' '] | [rest @ .., '*', '*'] = word {
        word = rest;
    }
    match word {
        [first, inside @ .., last] if is_quote_pair(fold(*first), inside, fold(*last)) => inside,
        _ => word,
    }
}

fn is_quote_pair(first: char, inside: &[char], last: char) -> bool {
    matches!(first, '"' | '\'') && first == last && inside.iter().all(|&c| fold(c) != first)
}
