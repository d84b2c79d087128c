//! Cuts text into rows and cells.

use super::Separator;
use super::markers::without_marker;
use super::quoted::Quotes;
use crate::rules::sets::text::fold;

/// Only this many columns are shown, and considered for the words and the clues.
pub const MOST_COLUMNS: usize = 20;

/// Ends a row, but not a line. It stands between cards that were typed on one line.
pub const CARD_END: char = '\r';
const ROW_ENDS: [char; 2] = ['\n', CARD_END];

/// What may separate a word from its clue. `-->` must be tried before `--`, so it comes first.
const MARKS: [&str; 15] = [
    "-->", "->", "--", "=>", "=", "→", "⇒", "➔", "—", " - ", "–", "....", "……", ":", "：",
];
/// These are tried after `MARKS`, since the hyphen may belong to a prefix or suffix: "un- ".
const WEAK_MARKS: [&str; 2] = ["- ", " -"];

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
    pub fn filled(&self) -> Vec<&Cell> {
        Vec::from_iter(self.cells.iter().filter(|cell| !cell.text.is_empty()))
    }

    pub fn is_divided(&self) -> bool {
        let mut filled = self.cells.iter().filter(|cell| !cell.text.is_empty());
        filled.nth(1).is_some()
    }

    pub fn text_at(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> Vec<String> {
        let cells = self.cells.iter().take(MOST_COLUMNS);
        cells.map(|cell| cell.text.clone()).collect()
    }

    /// How many lines it takes. A clue in quotes may have several.
    pub fn lines(&self) -> usize {
        self.source.lines().count()
    }
}

/// How many of the items pass. `dyn` keeps it to one copy in the download for each type.
pub fn count<T>(items: &[T], passes: &dyn Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| passes(item)).count()
}

pub fn most<T>(items: &[T], passes: &dyn Fn(&T) -> bool) -> bool {
    2 * count(items, passes) > items.len()
}

/// How many words a text has.
pub fn length(text: &str) -> usize {
    text.split_whitespace().count()
}

/// At most the first so many bytes.
pub fn start(text: &str, bytes: usize) -> &str {
    let mut starts = (0..=text.len().min(bytes)).rev();
    starts.find_map(|end| text.get(..end)).unwrap_or_default()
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
        if cells.iter().any(|cell| !cell.text.is_empty()) {
            rows.push(Row {
                line,
                source,
                cells,
            });
        }
        (line, rest) = (line + source.matches('\n').count(), after);
    }
    // Where no row has a second cell, separators only indent.
    if !rows.iter().any(Row::is_divided) {
        (rows.iter_mut()).for_each(|row| row.cells.retain(|cell| !cell.text.is_empty()));
    }
    rows
}

/// The cells of the first row, and the text after it.
fn cut_row<'a>(mut text: &'a str, by: Separator, quotes: &mut Quotes) -> (Vec<Cell>, &'a str) {
    let mut cells = Vec::new();
    loop {
        // Only a clue may run over lines, or a stray quote would swallow the words below it.
        let may_run_on = !cells.is_empty();
        let quoted = quotes.read(start(text, 2_000));
        let quoted = quoted.filter(|(inside, _)| may_run_on || !inside.contains('\n'));
        let end = (quoted.as_ref()).map_or_else(|| cell_end(text, by), |(_, end)| *end);
        let whole = quoted.as_ref().map_or(&text[..end], |(inside, _)| inside);
        let may_split = by == Separator::Mark && quoted.is_none();
        let parts = may_split.then(|| split_clue(whole)).flatten();
        let parts = parts.map_or(vec![whole], Vec::from);
        cells.extend(parts.into_iter().map(|part| Cell {
            text: part.trim().into(),
            is_quoted: quoted.is_some(),
            is_spaced: text.starts_with(' '),
        }));
        let mut after = text[end..].chars();
        if after.next().is_none_or(|next| ROW_ENDS.contains(&next)) {
            return (cells, after.as_str());
        }
        text = after.as_str();
    }
}

fn cell_end(text: &str, separator: Separator) -> usize {
    // Spaces and dashes may indent the cell, or be its bullet.
    let indent = text.len() - text.trim_start_matches([' ', '-']).len();
    let folded = |rest: &str| rest.chars().next().map(fold);
    let (from, is_end): (_, &dyn Fn(&str) -> bool) = match separator {
        Separator::Tab => return text.find(['\t', '\n', CARD_END]).unwrap_or(text.len()),
        Separator::Bar => return text.find(['|', '\n', CARD_END]).unwrap_or(text.len()),
        Separator::Comma => (0, &|rest| folded(rest) == Some(',')),
        Separator::Semicolon => (0, &|rest| folded(rest) == Some(';')),
        Separator::Hyphen => (indent, &|rest| matches!(folded(rest), Some('-' | '/'))),
        Separator::Gap => (indent, &|rest| rest.starts_with("  ")),
        Separator::Space => (indent, &|rest| rest.starts_with(' ')),
        Separator::Mark | Separator::Nothing => (0, &|_| false),
    };
    from + find_outside(&text[from..], is_end)
}

/// Where `is_end` first holds outside brackets and an opening quotation, or else the row ends.
fn find_outside(text: &str, is_end: &dyn Fn(&str) -> bool) -> usize {
    let first = text.len() - text.trim_start_matches(' ').len();
    let (mut closed_at, mut searched_to) = (0, 0);
    for (at, character) in text.char_indices() {
        if ROW_ENDS.contains(&character) || (at >= closed_at && is_end(&text[at..])) {
            return at;
        }
        let closing = match fold(character) {
            '(' if at >= searched_to => ')',
            '"' if at == first => '"',
            _ => continue,
        };
        // The limit keeps reading fast when many are never closed.
        let ahead = text[at..].char_indices().skip(1).take(120);
        let mut inside = ahead.take_while(|(_, next)| !ROW_ENDS.contains(next));
        closed_at = (inside.find(|&(_, next)| fold(next) == closing)).map_or(0, |it| at + it.0);
        searched_to = if closed_at > 0 { closed_at } else { at + 60 };
    }
    text.len()
}

/// Splits word from clue at a mark, but not in "10:30" or "well-known". The word keeps its bullet.
pub fn split_at_mark(text: &str) -> Option<[&str; 2]> {
    let word = without_marker(text.trim_start());
    [&MARKS[..], &WEAK_MARKS].into_iter().find_map(|marks| {
        let mark = |rest: &str| marks.iter().find(|&mark| rest.starts_with(mark));
        let is_time = |after: &str| after.starts_with(|c: char| c == '/' || c.is_ascii_digit());
        let at = find_outside(word, &|rest| {
            let is_in_word = rest.len() == word.len() && !rest.starts_with([':', '=']);
            mark(rest).is_some() && !is_in_word && !rest.strip_prefix(':').is_some_and(is_time)
        });
        let (word, rest) = text.split_at(text.len() - word.len() + at);
        let clue = &rest[mark(rest)?.len()..];
        // Skip the rest of a row of dots, as in "cat......purrs".
        let is_dot = |c| matches!(c, '.' | '…') && rest.starts_with(['.', '…']);
        Some([word, clue.trim_start_matches(is_dot)])
    })
}

/// Like [`split_at_mark`], but the clue may also be in brackets at the end.
pub fn split_clue(text: &str) -> Option<[&str; 2]> {
    let in_brackets = || text.trim_end().strip_suffix(')')?.split_once(" (");
    let has_word = |(word, _): &(&str, &str)| !without_marker(word.trim()).is_empty();
    split_at_mark(text.trim_end()).or_else(|| in_brackets().filter(has_word).map(Into::into))
}
