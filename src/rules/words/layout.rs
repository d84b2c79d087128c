//! Works out how a pasted list is laid out. `docs/links.md` has the rules, with examples.

use std::mem::take;

use super::cells::{Cell, Row, rows};
use super::item::{Item, has_clue, is_label};

const WORD_HEADINGS: &[&str] = &["word", "words", "phrase", "term", "answer"];
const CLUE_HEADINGS: &[&str] = &["clue", "clues", "hint", "definition", "meaning", "question"];

pub fn items(text: &[char]) -> Vec<Item> {
    let (mut rows, is_tabbed) = cut(text);
    if let Some((word, clue)) = take_header(&mut rows) {
        return by_columns(rows, word, clue);
    }
    let is_one_line = rows.len() == 1;
    if is_tabbed || !is_one_line {
        drop_labels(&mut rows);
    }
    let is_wide = count(&rows, |row| row.cells.len() > 2) > 0;
    let is_all_words = if is_tabbed {
        is_one_line && is_wide
    } else {
        is_one_line || is_wide
    };
    if is_all_words {
        cell_by_cell(rows)
    } else {
        by_columns(rows, 0, 1)
    }
}

/// Cuts at tabs if they make columns, else at semicolons or commas if those are more than
/// punctuation. The flag is set unless it cut at one of the latter.
fn cut(text: &[char]) -> (Vec<Row>, bool) {
    let tabbed = rows(text, '\t');
    if count(&tabbed, has_columns) > 0 {
        return (tabbed, true);
    }
    let (semicolons, commas) = (rows(text, ';'), rows(text, ','));
    match (divided_rows(&semicolons), divided_rows(&commas)) {
        (0, 0) => (tabbed, true),
        (by_semicolons, by_commas) if by_semicolons >= by_commas => (semicolons, false),
        _ => (commas, false),
    }
}

fn has_columns(row: &Row) -> bool {
    row.cells
        .iter()
        .filter(|cell| !cell.text.is_empty())
        .count()
        > 1
}

/// None, if the delimiter looks like the punctuation of a few phrases.
fn divided_rows(rows: &[Row]) -> usize {
    let divided = count(rows, is_divided);
    let is_packed = count(rows, |row| row.is_packed && is_divided(row)) > 0;
    if is_packed || 2 * divided > rows.len() {
        divided
    } else {
        0
    }
}

/// In "cat: small, furry" the comma is the clue's own. In "cat: purrs, dog: barks" it is not.
fn is_divided(row: &Row) -> bool {
    match &row.cells[..] {
        [] | [_] => false,
        [first, rest @ ..] => !has_clue(first) || rest.iter().all(has_clue),
    }
}

/// Removes a header, and a title above it, and gives the columns of the word and the clue.
fn take_header(rows: &mut Vec<Row>) -> Option<(usize, usize)> {
    let titles = rows
        .iter()
        .take(2)
        .take_while(|row| row.cells.len() == 1)
        .count();
    let header = rows.get(titles)?;
    let column = |headings: &[&str]| {
        header
            .cells
            .iter()
            .position(|cell| is_one_of(headings, &String::from_iter(&cell.text)))
    };
    let columns = (column(WORD_HEADINGS)?, column(CLUE_HEADINGS)?);
    // With nothing under it, it is a list of words.
    rows.get(titles + 1)?;
    *rows = rows.split_off(titles + 1);
    Some(columns)
}

pub fn is_heading(text: &str) -> bool {
    is_one_of(WORD_HEADINGS, text) || is_one_of(CLUE_HEADINGS, text)
}

fn is_one_of(headings: &[&str], text: &str) -> bool {
    headings
        .iter()
        .any(|heading| heading.eq_ignore_ascii_case(text))
}

/// Drops numbers, bullets and blanks from before the words. Where most rows have a word in that
/// place they stay, to be reported: the word is missing, and its clue must not become one.
fn drop_labels(rows: &mut [Row]) {
    let labelled = count(rows, starts_with_label);
    if 2 * labelled >= count(rows, |row| row.cells.len() > 1) {
        for row in rows {
            let labels = row.cells.iter().take_while(|cell| is_label(cell)).count();
            row.cells = row.cells.split_off(labels.min(row.cells.len() - 1));
        }
    }
}

fn starts_with_label(row: &Row) -> bool {
    matches!(&row.cells[..], [first, _, ..] if is_label(first))
}

fn count(rows: &[Row], test: fn(&Row) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

fn by_columns(rows: Vec<Row>, word: usize, clue: usize) -> Vec<Item> {
    let mut items = Vec::new();
    for Row {
        line, mut cells, ..
    } in rows
    {
        let mut cell = |column: usize| cells.get_mut(column).map(take).unwrap_or_default();
        items.push(Item {
            line,
            word: cell(word),
            clue: cell(clue),
        });
    }
    items
}

fn cell_by_cell(rows: Vec<Row>) -> Vec<Item> {
    let mut items = Vec::new();
    for Row { line, cells, .. } in rows {
        for word in cells.into_iter().filter(|cell| !cell.text.is_empty()) {
            items.push(Item {
                line,
                word,
                clue: Cell::default(),
            });
        }
    }
    items
}
