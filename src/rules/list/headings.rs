//! Guesses which rows at the top of a list are a title or name its columns: those unlike the rest.

use super::cells::{Row, count, length, most};
use super::markers::without_marker;
use crate::rules::alphabet::{Alphabet, Script};

/// Common headings, with a row for each [`Name`]. Shape alone can't tell `word,clue` from `up,down`.
const NAMES: &str = include_str!("../../../data/headings.tsv");

/// One sign of a heading raises a question, and this many settle it.
const SURE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Words,
    Clues,
    Language,
    /// Such as "Unit". With a number after it, it is a title.
    Group,
    Other,
}

impl Name {
    /// Finds a heading in this name's row, ignoring case, a plural s, bold and a note in brackets.
    pub fn place_of(self, cell: &str) -> Option<usize> {
        let text = cell.split('(').next()?.trim_matches([' ', ':', '.', '*']);
        let text = text.replace('İ', "i").to_lowercase().replace('_', " ");
        // In "English word", the last word counts.
        let most_words = if self == Self::Other { 3 } else { 2 };
        let name = text
            .rsplit(' ')
            .next()
            .filter(|_| length(&text) <= most_words)?;
        let mut known = NAMES.lines().nth(self as usize)?.split(['\t', ' ']).skip(1);
        known.position(|known| known == name || Some(known) == name.strip_suffix('s'))
    }

    pub fn of(cell: &str) -> Option<Self> {
        let all = [
            Self::Words,
            Self::Clues,
            Self::Language,
            Self::Group,
            Self::Other,
        ];
        all.into_iter().find(|name| name.place_of(cell).is_some())
    }
}

/// How many rows at the top are headings. The last row is never one.
pub fn guess(rows: &[Row]) -> Vec<usize> {
    let is_rule = |row: &Row| {
        row.source.contains("--") && row.source.chars().all(|c| "-|:+= \t\n".contains(c))
    };
    if let Some(place) = rows
        .iter()
        .take(rows.len().saturating_sub(1).min(5))
        .position(is_rule)
    {
        return vec![place + 1];
    }
    let (mut sure, mut likely) = (0, 0);
    for (place, row) in rows
        .iter()
        .enumerate()
        .take(rows.len().saturating_sub(1).min(5))
    {
        let below: Vec<_> = rows[place + 1..].iter().take(50).collect();
        let is_narrow = most(&below, &|other| other.filled().len() > row.filled().len());
        let is_title = is_title(row) && !most(&below, &|other| is_title(other));
        // A blank line follows it, though not the other rows.
        let is_spread = most(&Vec::from_iter(below.windows(2)), &|it| {
            it[1].line > it[0].line + 1
        });
        let last_line = row.line + row.source.trim_end().matches('\n').count();
        let is_apart = below[0].line > last_line + 1 && below.len() > 1 && !is_spread;
        let signs = SURE * usize::from(is_title) + usize::from(is_apart) + signs(row, &below);
        likely = if signs > 0 { place + 1 } else { likely };
        sure = if signs >= SURE { place + 1 } else { sure };
        // Only titles stand above a heading.
        if !(is_title || is_apart || is_narrow) {
            break;
        }
    }
    match rows[sure..likely].last() {
        None => vec![sure],
        Some(row) if is_capitalised(row) => vec![likely, sure],
        Some(_) => vec![sure, likely],
    }
}

/// Whether a row is marked as a title: "# Pets", "Verbs:" or "Week 2".
pub fn is_title(row: &Row) -> bool {
    let text = row.source.trim().trim_matches([',', ';', '\t', '"']);
    let parts: Vec<_> = text.split(' ').take(6).collect();
    let is_numbered = |pair: &[&str]| {
        pair[1].starts_with(char::is_numeric) && Name::Group.place_of(pair[0]).is_some()
    };
    let pairs = if row.is_divided() { 1 } else { 5 };
    (text.starts_with('#') && !row.is_divided())
        || (text.ends_with(':') && text.starts_with(char::is_uppercase) && !row.is_divided())
        || (parts.windows(2).take(pairs).any(is_numbered)
            && row.filled().len() < 3
            && !text.contains('\t'))
}

fn is_capitalised(row: &Row) -> bool {
    !row.cells.iter().any(|cell| is_small(&cell.text))
}

fn is_small(text: &str) -> bool {
    without_marker(text).starts_with(char::is_lowercase)
}

/// Counts the ways in which a row is unlike those below it.
fn signs(row: &Row, below: &[&Row]) -> usize {
    let (cells, is_table) = (row.filled(), most(below, &|other| other.is_divided()));
    // Whether a cell has something that the cells below it lack, if there are enough to tell.
    let alone = |enough: usize, has: &dyn Fn(&str) -> bool| {
        (0..row.cells.len().min(12)).any(|column| {
            let others = below.iter().map(|other| other.text_at(column));
            let others: Vec<_> = others.filter(|text| !text.is_empty()).collect();
            let (own, alike) = (row.text_at(column), count(&others, &|text| has(text)));
            !own.is_empty() && has(own) && others.len() >= enough && 10 * alike < others.len()
        })
    };
    let has_digit = |text: &str| text.contains(char::is_numeric);
    let is_latin = |text: &str| text.chars().find_map(Script::of) == Some(Script::LATIN);
    // A capital alone is no sign, since phones capitalise the first word of any list.
    let stands_out = is_capitalised(row) && (is_table || length(row.source) > 1);
    let is_bare = cells
        .iter()
        .all(|cell| without_marker(&cell.text) == cell.text);
    let shape = if row.is_divided() {
        let asks = !cells[0].text.ends_with('?');
        let is_shouted = cells
            .iter()
            .all(|cell| !cell.text.contains(char::is_lowercase));
        let column = |at| Vec::from_iter(below.iter().map(|other| other.text_at(at)));
        let is_one_off = |at| repeats(&column(at), 3) && !column(at).contains(&row.text_at(at));
        [
            stands_out && alone(2, &|text| !is_small(text)),
            stands_out
                && alone(2, &|text| {
                    text.ends_with(':') || (asks && text.ends_with('?'))
                }),
            is_shouted
                && alone(2, &|text| {
                    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
                }),
            alone(2, &|text| !has_digit(text)),
            alone(2, &is_latin) || alone(2, &|text| !is_latin(text)),
            cells.iter().all(|cell| length(&cell.text) <= 2) && alone(3, &|text| length(text) < 4),
            (0..row.cells.len().min(12)).any(is_one_off),
            !cells[1].text.is_ascii() && alone(10, &|text| !text.is_ascii()),
        ]
        .to_vec()
    } else {
        let longest = below.iter().map(|other| length(other.text_at(0))).max();
        let is_only_one = below.iter().all(|other| other.is_divided());
        [
            stands_out
                && is_bare
                && alone(1, &|text| !is_small(text))
                && (is_table || below.len() > 1),
            is_only_one && (stands_out || below.len() > 4),
            alone(3, &has_digit) || alone(2, &|text| without_marker(text) == text),
            below.len() > 2 && longest.is_some_and(|it| length(&cells[0].text) > it + 2),
        ]
        .to_vec()
    };
    // In a list of languages or of grammar, the names are the words.
    let named = if names(below[0]) < SURE || row.filled().len() != below[0].filled().len() {
        names(row)
    } else {
        0
    };
    count(&shape, &|&sign| sign) + named
}

/// The signs that a row's own words give.
fn names(row: &Row) -> usize {
    let cells = Vec::from_iter(row.filled().into_iter().take(12).map(|cell| &*cell.text));
    let names: Vec<_> = cells.iter().filter_map(|cell| Name::of(cell)).collect();
    let telling = count(&names, &|name| !matches!(name, Name::Group | Name::Other));
    let is_mixed = names.iter().any(|name| *name != names[0]);
    let codes = count(&cells, &|cell| Alphabet::of(&cell.to_lowercase()).is_some());
    let languages = codes + count(&names, &|name| *name == Name::Language);
    let is_short = cells.iter().all(|cell| length(cell) <= 3);
    match (telling > 0 && is_mixed) || languages > 1 {
        true => SURE,
        false => usize::from(is_short && (telling > 0 || names.len() > 2)),
    }
}

/// Whether a column's cells come so many times each, on average. Then they are labels.
pub fn repeats(cells: &[&str], times: usize) -> bool {
    let is_new = |place: &usize| !cells[..*place].contains(&cells[*place]);
    cells.len() > 3 && times * (0..cells.len()).filter(is_new).count() <= cells.len()
}
