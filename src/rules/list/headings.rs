//! Guesses which rows at the top of a list are a title or name its columns: those unlike the rest.

use strum::VariantArray;

use super::cells::{MOST_COLUMNS, Row, count, length, most};
use super::markers::without_marker;
use crate::rules::alphabet::{Alphabet, Script};

/// Common headings, with a row for each [`Name`]. Shape alone can't tell `word,clue` from `up,down`.
const NAMES: &str = include_str!("../../../data/headings.tsv");

/// One sign of a heading raises a question, and this many settle it.
const SURE: usize = 2;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Name {
    Words,
    Clues,
    Language,
    /// Such as "Unit". With a number after it, it is a title.
    Group,
    Other,
}

impl Name {
    /// Finds a heading in this name's row, by its last word: "English words (UK):" is "word".
    pub fn place_of(self, cell: &str) -> Option<usize> {
        let text = cell.split('(').next()?.trim_matches([' ', ':', '.', '*']);
        let text = text.replace('İ', "i").replace('_', " ").to_lowercase();
        let is_short = length(&text) <= if self == Self::Other { 3 } else { 2 };
        let name = text.rsplit(' ').next().filter(|_| is_short)?;
        let mut known = NAMES.lines().nth(self as usize)?.split(['\t', ' ']).skip(1);
        known.position(|known| known == name || Some(known) == name.strip_suffix('s'))
    }

    pub fn of(cell: &str) -> Option<Self> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|name| name.place_of(cell).is_some())
    }

    /// Whether its column has words or clues.
    pub fn is_telling(self) -> bool {
        !matches!(self, Self::Group | Self::Other)
    }
}

/// How many rows at the top are headings. The last row is never one.
pub fn guess(rows: &[Row]) -> Vec<usize> {
    let (rows, top) = (&rows[..rows.len().min(50)], rows.len().clamp(1, 6) - 1);
    let is_rule = |text: &str| text.contains("--") && text.chars().all(|c| "-|:+= \n".contains(c));
    if let Some(place) = rows[..top].iter().position(|row| is_rule(row.source)) {
        return vec![place + 1];
    }
    // A worksheet begins with blanks for the pupil's name and the date.
    let is_blank = |row: &Row| row.source.trim_end().ends_with("____");
    if let Some(place) = rows[..top]
        .iter()
        .rposition(is_blank)
        .filter(|_| !rows[top..].iter().any(is_blank))
    {
        return vec![place + 1, 0];
    }
    // The rows above the list's only blank line stand apart, if they are few.
    let is_gap = |&at: &usize| rows[at].line > rows[at - 1].line + rows[at - 1].lines();
    let apart = match Vec::from_iter((1..rows.len()).filter(is_gap))[..] {
        [at] if at <= 3 && 2 * at < rows.len() && is_capitalised(&rows[0]) => at,
        _ => 0,
    };
    let (mut sure, mut likely) = (0, 0);
    for (place, row) in rows[..top].iter().enumerate() {
        let below = &rows[place + 1..];
        let is_title = is_title(row) && !most(below, &is_title);
        let signs = SURE * usize::from(is_title) + usize::from(place < apart) + signs(row, below);
        likely = if signs > 0 { place + 1 } else { likely };
        sure = if signs >= SURE { place + 1 } else { sure };
        // Only titles stand above a heading.
        let is_narrow = most(below, &|other| other.filled().len() > row.filled().len());
        if !(is_title || is_narrow || place < apart) {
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
    let is_group = |name| Name::Group.place_of(name).is_some();
    let mut pairs = text.split(' ').zip(text.split(' ').skip(1)).take(5);
    let numbered = pairs.position(|(name, it)| it.starts_with(char::is_numeric) && is_group(name));
    let has_colon = text.ends_with(':') && text.starts_with(char::is_uppercase);
    match row.filled().len() {
        1 => numbered.is_some() || has_colon || text.starts_with('#'),
        width => width == 2 && numbered == Some(0) && !text.contains('\t'),
    }
}

fn is_capitalised(row: &Row) -> bool {
    !row.cells.iter().any(|cell| is_small(&cell.text))
}

pub fn is_small(text: &str) -> bool {
    let mut letters = without_marker(text).matches(char::is_alphabetic);
    letters
        .next()
        .is_some_and(|first| first.contains(char::is_lowercase))
}

/// Counts the ways in which a row is unlike those below it.
fn signs(row: &Row, below: &[Row]) -> usize {
    // Whether a cell has something that the cells below it lack, if there are enough to tell.
    let alone = |enough: usize, has: fn(&str) -> bool| {
        (row.cells.iter().enumerate().take(MOST_COLUMNS)).any(|(column, cell)| {
            let others = count(below, &|other| !other.text_at(column).is_empty());
            let alike = |text: &str| !text.is_empty() && has(text);
            let shared = count(below, &|other| alike(other.text_at(column)));
            alike(&cell.text) && others >= enough && 10 * shared < others
        })
    };
    let (is_table, is_wide) = (below.iter().all(Row::is_divided), row.is_divided());
    // A capital alone is no sign, since phones capitalise the first word of any list.
    let is_set_out = is_capitalised(row) && (is_table || length(without_marker(row.source)) > 1);
    let (is_phrase, enough) = (row.text_at(0).ends_with('?'), 2 - usize::from(!is_wide));
    let is_brief = row.cells.iter().all(|cell| length(&cell.text) <= 2);
    let is_shouted = !row.source.contains(char::is_lowercase);
    let signs = [
        is_set_out && alone(enough, |it| !is_small(it)),
        is_set_out && !is_phrase && alone(2, |it| it.ends_with([':', '?'])),
        is_wide && is_shouted && alone(2, |it| !it.contains(char::is_lowercase)),
        alone(2, |it| !it.contains(char::is_numeric)),
        alone(2, is_latin) || alone(2, |it| !is_latin(it)),
        is_wide && is_brief && alone(3, |it| length(it) < 4),
        !is_wide && alone(3, |it| length(it) > 3 || it.contains(char::is_numeric)),
        !is_wide && is_table && (is_set_out || below.len() > 4),
    ];
    // In a list of languages, the names are the words.
    let are_words = names(&below[0]) >= SURE && below[0].cells.len() == row.cells.len();
    count(&signs, &|&sign| sign) + if are_words { 0 } else { names(row) }
}

fn is_latin(text: &str) -> bool {
    text.chars().find_map(Script::of) == Some(Script::LATIN)
}

/// The signs that a row's own words give.
fn names(row: &Row) -> usize {
    let cells = Vec::from_iter(row.cells.iter().take(MOST_COLUMNS).map(|cell| &*cell.text));
    let names: Vec<_> = cells.iter().filter_map(|cell| Name::of(cell)).collect();
    let is_telling = names.iter().any(|name| name.is_telling());
    let codes = count(&cells, &|cell| Alphabet::of(&cell.to_lowercase()).is_some());
    let languages = codes + count(&names, &|name| *name == Name::Language);
    match languages > 1 || (is_telling && names.iter().any(|name| *name != names[0])) {
        true => SURE,
        false => usize::from(is_telling && cells.iter().all(|cell| length(cell) <= 3)),
    }
}
