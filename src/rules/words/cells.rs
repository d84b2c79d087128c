//! Cuts text into rows and cells, with a spreadsheet's rules for quotes.

use super::text::{fold, is_invisible, trim};

#[derive(Default)]
pub struct Cell {
    pub text: Vec<char>,
    /// Quotes say that the text is meant just as it is.
    pub is_quoted: bool,
}

/// It has a cell, and its last cell has text.
pub struct Row {
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub cells: Vec<Cell>,
    /// A delimiter in it has no space after it, which is not how sentences are punctuated.
    pub is_packed: bool,
}

/// Leaves `\n` as the only line ending, and tab and space as the only other blanks.
pub fn characters(text: &str) -> Vec<char> {
    let mut characters = Vec::new();
    let mut previous = ' ';
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        match character {
            '\n' if previous == '\r' => {}
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => characters.push('\n'),
            _ if character.is_whitespace() && character != '\t' => characters.push(' '),
            _ => characters.push(character),
        }
        previous = character;
    }
    characters
}

pub fn rows(mut text: &[char], delimiter: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut line = 1;
    while !text.is_empty() {
        let mut row = Row {
            line,
            cells: Vec::new(),
            is_packed: false,
        };
        loop {
            // Only a clue may run over lines, or a stray quote would swallow the words below it.
            let (cell, length) = quoted_cell(text, delimiter, !row.cells.is_empty())
                .unwrap_or_else(|| plain_cell(text, delimiter));
            row.cells.push(cell);
            let (read, rest) = text.split_at(text.len().min(length + 1));
            line += read.iter().filter(|&&character| character == '\n').count();
            text = rest;
            if text.is_empty() || read.last() == Some(&'\n') {
                break;
            }
            row.is_packed |= !matches!(text, [' ' | '0'..='9', ..]);
        }
        while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        if !row.cells.is_empty() {
            rows.push(row);
        }
    }
    rows
}

/// The cell, and how many characters come before its delimiter.
fn plain_cell(text: &[char], delimiter: char) -> (Cell, usize) {
    let length = text
        .iter()
        .take_while(|&&c| c != '\n' && fold(c) != delimiter)
        .count();
    (
        Cell {
            text: trimmed(&text[..length]),
            is_quoted: false,
        },
        length,
    )
}

/// Only when the quotes enclose the whole cell. Inside them, two quotes stand for one.
fn quoted_cell(text: &[char], delimiter: char, may_wrap: bool) -> Option<(Cell, usize)> {
    let is_quote = |at: usize| {
        text.get(at)
            .is_some_and(|&character| fold(character) == '"')
    };
    let mut at = text
        .iter()
        .take_while(|&&character| character == ' ')
        .count();
    if !is_quote(at) {
        return None;
    }
    let mut inside = Vec::new();
    loop {
        at += 1;
        let character = *text
            .get(at)
            .filter(|&&character| may_wrap || character != '\n')?;
        if is_quote(at) {
            at += 1;
            if !is_quote(at) {
                break;
            }
        }
        inside.push(character);
    }
    let (after, length) = plain_cell(&text[at..], delimiter);
    let cell = Cell {
        text: trimmed(&inside),
        is_quoted: true,
    };
    after.text.is_empty().then_some((cell, at + length))
}

fn trimmed(text: &[char]) -> Vec<char> {
    let spaced: Vec<char> = text
        .iter()
        .map(|&c| if c.is_whitespace() { ' ' } else { c })
        .collect();
    trim(&spaced).to_vec()
}
