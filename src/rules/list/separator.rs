//! Guesses what divides the cells of a list: whatever explains the most lines.

use super::Separator::{self, Bar, Comma, Gap, Hyphen, Mark, Nothing, Semicolon, Space, Tab};
use super::cells::{CARD_END, Row, count, length, most, rows, split_at_mark, start};
use super::headings::is_title;
use crate::rules::alphabet::Script;
use crate::rules::sorting;

/// How many bytes are looked at. More would only take longer.
const SAMPLE: usize = 8_000;

/// Gives each card a row, if several are on a line, as in `cat,purrs;dog,barks`.
pub fn with_card_ends(text: String, chosen: Option<Separator>) -> String {
    let sample = start(text.trim(), SAMPLE);
    let lines = rows(sample, Nothing).len();
    let ends_cards = |&(end, inner): &(Separator, Separator)| {
        let rows = rows(sample, end);
        let cards: Vec<_> = rows.iter().flat_map(Row::filled).collect();
        let whole = count(&cards, &|card| match inner.character() {
            Some(joint) => !card.is_quoted && card.text.contains(joint),
            None => !card.is_quoted && split_at_mark(&card.text).is_some(),
        });
        let is_open = chosen != Some(end) && chosen != Some(Nothing);
        is_open && lines <= 4 && whole > lines && 3 * whole >= 2 * cards.len()
    };
    let kinds = [
        (Semicolon, Tab),
        (Semicolon, Mark),
        (Semicolon, Comma),
        (Comma, Mark),
    ];
    match kinds
        .into_iter()
        .find(ends_cards)
        .and_then(|(end, _)| end.character())
    {
        Some(end) => text.replace(end, &CARD_END.to_string()),
        None => text,
    }
}

pub fn guess(text: &str) -> Vec<Separator> {
    // A title or a preamble says nothing of the rows below it.
    let lines = rows(start(text, SAMPLE), Nothing);
    let titles = lines.iter().take_while(|row| is_title(row)).count();
    let top = lines.get(titles).map_or(1, |row| row.line);
    let body = |separator| {
        let mut rows = rows(start(text, SAMPLE), separator);
        rows.retain(|row| row.line >= top);
        rows
    };
    let scored = [Tab, Bar, Semicolon, Comma, Mark, Gap].map(|it| (it, score(&body(it), it)));
    let mut scored = Vec::from(scored);
    sorting::sort_by(&mut scored, |one, other| other.1.cmp(&one.1));
    let (first, second) = (scored[0], scored[1]);
    let best = if first.1 == 0 { Nothing } else { first.0 };
    let rival = (4 * second.1 > 3 * first.1).then_some(second.0);
    Vec::from_iter(
        [best]
            .into_iter()
            .chain(rival.or(other_way(&body(best), best))),
    )
}

fn score(rows: &[Row], separator: Separator) -> usize {
    let divided: Vec<_> = rows.iter().filter(|row| row.is_divided()).collect();
    let width = divided.first().map_or(0, |row| row.cells.len());
    let is_even =
        width > 2 && divided.len() > 1 && divided.iter().all(|row| row.cells.len() == width);
    let weight = |row: &&Row| {
        let (first, is_spaced) = (&row.cells[0], row.filled()[1].is_spaced);
        // "10,000" has no separator in it.
        let is_number = first.text.ends_with(char::is_numeric) && row.text_at(1).starts_with("000");
        let has_comma = first.text.split(',').skip(1).any(|it| !it.starts_with(' '));
        // Another separator comes first, so this one may be only part of a clue.
        let is_late = first.text.contains(['\t', '|', ';', '"'])
            || (has_comma && (is_spaced || separator == Mark))
            || split_at_mark(&first.text).is_some();
        match separator {
            Tab => 4,
            Comma if is_number => 0,
            Comma if is_spaced => 1,
            Mark if split_at_mark(row.source.trim_end()).is_none() => 1,
            Gap => 1,
            _ if is_late && !first.is_quoted && !is_even => 1,
            _ => 2,
        }
    };
    // Spaces and spaced commas are in ordinary phrases too, so they must divide most lines.
    let is_most = 2 * divided.len() + usize::from(width > 2) > rows.len();
    let is_sure = |row: &&Row| weight(row) > 1 && !row.filled()[1].is_spaced;
    let counts = match separator {
        Gap => is_most && rows.len() > 1,
        Comma | Semicolon => is_most || divided.iter().any(is_sure),
        _ => true,
    };
    divided.iter().map(weight).sum::<usize>() * usize::from(counts)
}

/// Another likely separator, if this one leaves much unexplained.
fn other_way(rows: &[Row], best: Separator) -> Option<Separator> {
    let is_whole = |row: &&Row| !row.is_divided() && !row.cells[0].is_quoted;
    let whole = Vec::from_iter(rows.iter().filter(is_whole).map(|row| row.text_at(0)));
    // "cat, dog" may be two words. "Washington, D.C." is one.
    let is_several = |text: &str, joint| {
        let mut rest = text.split(joint).skip(1);
        rest.clone().count() > 1 || rest.any(|part: &str| part.starts_with(char::is_lowercase))
    };
    // "Alien: Covenant" among other titles.
    let is_name = |row: &Row| {
        row.source
            .split(' ')
            .all(|it| !it.starts_with(char::is_lowercase))
    };
    let changes_script = |text: &&str| {
        let mut scripts = text.chars().filter_map(Script::of);
        length(text) > 1 && scripts.next() != scripts.next_back()
    };
    let is_few = 2 * whole.len() > rows.len();
    match best {
        Tab | Gap | Hyphen | Space => None,
        Bar | Comma | Semicolon => (is_few && rows.len() > 2).then_some(Nothing),
        _ if whole.iter().any(|text| is_several(text, ", ")) => Some(Comma),
        _ if whole.iter().any(|text| is_several(text, "; ")) => Some(Semicolon),
        Mark => (is_few && rows.iter().all(is_name)).then_some(Nothing),
        _ if rows.len() > 1 && most(&whole, &|text| text.contains(['-', '/'])) => Some(Hyphen),
        _ if most(&whole, &changes_script) => Some(Space),
        _ => matches!(whole[..], [only] if length(only) > 4).then_some(Space),
    }
}
