//! Guesses what divides the cells of a list: whatever explains the most lines.

use super::Separator::{self, Bar, Comma, Gap, Hyphen, Mark, Nothing, Semicolon, Space, Tab};
use super::cells::{Row, count, length, most, rows, split_at_mark, start};
use super::headings::is_title;
use super::markers::{is_grammar, without_marker};
use crate::rules::sorting;

/// How many bytes are looked at. More would only take longer.
const SAMPLE: usize = 8_000;

/// What ends each card, if several are on a line, as in `cat,purrs;dog,barks`.
pub fn between_cards(text: &str, chosen: Option<Separator>) -> Option<char> {
    let fits = |&(end, inner): &(Separator, Separator)| {
        let rows = rows(start(text, SAMPLE), end);
        let cells: Vec<_> = rows.iter().flat_map(Row::filled).collect();
        let is_card = |it: &str| inner.character().map_or(has_mark(it), |by| it.contains(by));
        let cards = count(&cells, &|cell| !cell.is_quoted && is_card(&cell.text));
        let are_cards = rows.len() <= 4 && cards > rows.len() && 3 * cards >= 2 * cells.len();
        are_cards && chosen.is_none_or(|it| it == inner)
    };
    let kinds = [Tab, Mark, Comma].map(|inner| (Semicolon, inner));
    let (end, _) = kinds.into_iter().chain([(Comma, Mark)]).find(fits)?;
    end.character()
}

fn has_mark(text: &str) -> bool {
    split_at_mark(text.trim_end()).is_some()
}

pub fn guess(text: &str) -> Vec<Separator> {
    // A title or a preamble says nothing of the rows below it.
    let lines = rows(start(text, SAMPLE), Nothing);
    let top = lines.iter().find(|row| !is_title(row));
    let body = |separator| {
        let mut rows = rows(start(text, SAMPLE), separator);
        rows.retain(|row| top.is_none_or(|top| row.line >= top.line));
        rows
    };
    let all = [Tab, Bar, Semicolon, Comma, Mark, Gap];
    let mut scored = Vec::from(all.map(|it| (it, score(&body(it), it))));
    sorting::sort_by(&mut scored, |one, other| other.1.cmp(&one.1));
    let (first, second) = (scored[0], scored[1]);
    let best = if first.1 == 0 { Nothing } else { first.0 };
    let rival = (4 * second.1 > 3 * first.1).then_some(second.0);
    let other = rival.or(other_way(&body(best), best));
    [best].into_iter().chain(other).collect()
}

/// Adds up the rows that it divides. Each counts for less where it may be only punctuation.
fn score(rows: &[Row], separator: Separator) -> usize {
    let divided: Vec<_> = rows.iter().filter(|row| row.is_divided()).collect();
    let width = divided.first().map_or(0, |row| row.cells.len());
    let is_even = width > 2 && divided.iter().all(|row| row.cells.len() == width);
    let weight = |row: &&Row| {
        let (first, is_spaced) = (&row.cells[0], row.filled()[1].is_spaced);
        let has_comma = first.text.split(',').skip(1).any(|it| !it.starts_with(' '));
        // Another separator comes first, so this one may be part of a clue.
        let is_late = first.text.contains(['\t', '|', ';', '"'])
            || (has_comma && (is_spaced || separator == Mark))
            || (separator != Mark && has_mark(&first.text));
        match separator {
            Tab => 4,
            Comma if row.text_at(1).starts_with("000") => 0,
            Comma if is_spaced => 1,
            Mark if !has_mark(row.source) => 1,
            Gap => 1,
            _ => 2 - usize::from(is_late && !first.is_quoted && !is_even),
        }
    };
    // Ordinary phrases have spaces and spaced commas too, so those must divide most lines.
    let is_most = 2 * divided.len() + usize::from(width > 2) > rows.len();
    let is_packed = |row: &&Row| weight(row) > 1 && !row.filled()[1].is_spaced;
    match separator {
        Gap if !is_most || rows.len() < 2 => 0,
        Comma | Semicolon if !is_most && !divided.iter().any(is_packed) => 0,
        _ => divided.iter().map(weight).sum(),
    }
}

/// Another likely separator, if this one leaves much unexplained.
fn other_way(rows: &[Row], best: Separator) -> Option<Separator> {
    let is_whole = |row: &&Row| !row.is_divided() && !row.cells[0].is_quoted;
    let whole = rows.iter().filter(is_whole).map(|row| row.text_at(0));
    let whole: Vec<_> = whole.map(without_marker).collect();
    let is_small = |text: &str| text.starts_with(char::is_lowercase);
    // "cat, dog" may be two words. "Washington, D.C." is one.
    let is_several =
        |it: &str, by| it.matches(by).count() > 1 || it.split(by).skip(1).any(is_small);
    // "Alien: Covenant" among other titles.
    let are_names = !rows.iter().any(|row| row.source.split(' ').any(is_small));
    // "chien (m)" has a note, which would make a poor clue.
    let clues: Vec<_> = rows.iter().filter(|row| row.is_divided()).collect();
    let are_notes = most(&clues, &|row| {
        !has_mark(row.source) && is_grammar(row.text_at(1))
    });
    let has_hyphen = |text: &&str| text.trim_matches('-').contains(['-', '/']);
    let is_few = 2 * whole.len() > rows.len();
    match best {
        Tab | Gap | Hyphen | Space => None,
        Bar | Comma | Semicolon => (is_few && rows.len() > 2).then_some(Nothing),
        _ if whole.iter().any(|text| is_several(text, ", ")) => Some(Comma),
        _ if whole.iter().any(|text| is_several(text, "; ")) => Some(Semicolon),
        Mark => (are_notes || (is_few && are_names)).then_some(Nothing),
        _ if rows.len() > 1 && most(&whole, &has_hyphen) => Some(Hyphen),
        _ => matches!(whole[..], [only] if length(only) > 4).then_some(Space),
    }
}
