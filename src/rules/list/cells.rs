//! Cuts text into rows and cells.

use super::Separator;
use super::clue::{after_quotation, split_clue};
use super::quoted::Quotes;
use crate::rules::sets::text::{fold, is_invisible};

/// The letters of the ligatures from U+FB00 on, which text copied from a PDF often has.
const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// Quotes say that the text is meant just as it is.
    pub is_quoted: bool,
    /// A space comes before it, as after a comma in a sentence.
    pub is_spaced: bool,
}

/// A row of a list. At least one of its cells has text.
pub struct Row<'a> {
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub source: &'a str,
    pub cells: Vec<Cell>,
}

impl Row<'_> {
    /// The cells that have text.
    pub fn filled(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    pub fn is_divided(&self) -> bool {
        self.filled().count() > 1
    }

    pub fn text_at(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }
}

/// The first 2,000 bytes, which is as far as we look for a closing quote, bracket or tag. The limit
/// keeps reading fast when many are never closed. No playable cell is nearly as long.
pub fn ahead(text: &str) -> &str {
    (0..=text.len().min(2_000))
        .rev()
        .find_map(|end| text.get(..end))
        .unwrap_or_default()
}

/// Leaves `\n` as the only line ending, and tab and space as the only other blanks.
pub fn cleaned(text: &str) -> String {
    let mut clean = String::new();
    let mut previous = ' ';
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        match character {
            '\n' if previous == '\r' => {}
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            // A keycap emoji such as 1️⃣ becomes "1.".
            '\u{20e3}' => {
                clean.truncate(clean.trim_end_matches('\u{fe0f}').len());
                clean.push('.');
            }
            '\u{fb00}'..='\u{fb06}' => clean += LIGATURES[character as usize - 0xfb00],
            _ if character.is_whitespace() && character != '\t' => clean.push(' '),
            _ => clean.push(character),
        }
        previous = character;
    }
    clean
}

pub fn rows(text: &str, separator: Separator) -> Vec<Row<'_>> {
    let mut quotes = Quotes::new(separator.character().unwrap_or('\n'), text.len());
    let (mut rows, mut rest, mut line) = (Vec::new(), text, 1);
    while !rest.is_empty() {
        let (mut cells, after) = cut_row(rest, separator, &mut quotes);
        let source = &rest[..rest.len() - after.len()];
        if separator == Separator::Bar && source.trim_start().starts_with('|') {
            cells.remove(0);
        }
        let row = Row {
            line,
            source,
            cells,
        };
        if row.filled().next().is_some() {
            rows.push(row);
        }
        line += source.matches('\n').count();
        rest = after;
    }
    // Where no row has a second cell, separators only indent.
    if !rows.iter().any(Row::is_divided) {
        for row in &mut rows {
            row.cells.retain(|cell| !cell.text.is_empty());
        }
    }
    rows
}

/// The cells of the first row, and the text after it.
fn cut_row<'a>(
    mut text: &'a str,
    separator: Separator,
    quotes: &mut Quotes,
) -> (Vec<Cell>, &'a str) {
    let mut cells = Vec::new();
    let mut line_length = 0;
    loop {
        // Find the line's end only once, unless a quoted cell has run past it.
        if line_length == 0 {
            line_length = text.find('\n').unwrap_or(text.len());
        }
        let line = &text[..line_length];
        let is_spaced = line.starts_with(' ');
        let cell = |text: &str, is_quoted| Cell {
            text: text.trim().into(),
            is_quoted,
            is_spaced,
        };
        // Only a clue may run over lines, or a stray quote would swallow the words below it.
        let length = match quotes.read(ahead(if cells.is_empty() { line } else { text })) {
            Some((inside, length)) => {
                cells.push(cell(&inside, true));
                length
            }
            None if separator == Separator::Mark => {
                let split = split_clue(line).map(|split| [split.word, split.clue]);
                let parts = split.map_or(vec![line], Vec::from);
                cells.extend(parts.into_iter().map(|part| cell(part, false)));
                line.len()
            }
            None => {
                let length = cell_length(line, separator);
                cells.push(cell(&line[..length], false));
                length
            }
        };
        let mut after = text[length..].chars();
        if matches!(after.next(), None | Some('\n')) {
            return (cells, after.as_str());
        }
        line_length = line_length.saturating_sub(text.len() - after.as_str().len());
        text = after.as_str();
    }
}

/// The first cell's length in bytes. A comma or semicolon in quotes or brackets doesn't end it.
fn cell_length(line: &str, separator: Separator) -> usize {
    // Searches after any spaces and dashes that indent the cell or act as its bullet.
    let from_text = |find: &dyn Fn(&str) -> Option<usize>| {
        let text = line.trim_start_matches([' ', '-']);
        find(text).map(|at| line.len() - text.len() + at)
    };
    let found = match separator {
        Separator::Tab | Separator::Bar => separator.character().and_then(|mark| line.find(mark)),
        Separator::Comma | Separator::Semicolon => {
            let start = line.len() - after_quotation(line).len();
            let mut is_bracketed = false;
            let mut characters = line[start..].char_indices();
            let first = characters.find(|&(at, character)| {
                match character {
                    '(' => is_bracketed = ahead(&line[start + at..]).contains(')'),
                    ')' => is_bracketed = false,
                    _ => {}
                }
                !is_bracketed && Some(fold(character)) == separator.character()
            });
            first.map(|(at, _)| start + at)
        }
        Separator::Hyphen => from_text(&|text| text.find(|c| matches!(fold(c), '-' | '/'))),
        Separator::Gap => from_text(&|text| text.find("  ")),
        Separator::Space => from_text(&|text| text.find(' ')),
        Separator::Mark | Separator::Nothing => None,
    };
    found.unwrap_or(line.len())
}

/// The cells from a column on, as they were typed.
pub fn rest_of(row: &Row, column: usize, separator: Separator) -> String {
    let mut text = String::new();
    for cell in row
        .cells
        .iter()
        .skip(column)
        .filter(|cell| !cell.text.is_empty())
    {
        if !text.is_empty() {
            let mark = separator.character().filter(|_| separator.is_punctuation());
            text.extend(mark);
            text.extend((mark.is_none() || cell.is_spaced).then_some(' '));
        }
        text += &cell.text;
    }
    text
}
