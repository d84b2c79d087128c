//! Guesses what the lines with only one cell are: words, more of a clue, or headings.

use super::LoneLines::{self, Clues, Headings, Words};
use super::cells::{Row, length, most};
use super::headings::{is_small, is_title};
use super::markers::without_marker;
use super::{Layout, Separator, WordsIn};

pub fn guess(body: &[Row], layout: &Layout) -> Vec<LoneLines> {
    let (divided, lone): (Vec<_>, Vec<_>) = body.iter().partition(|row| row.cells.len() > 1);
    let is_marked = |row: &&Row| without_marker(row.text_at(0)) != row.text_at(0);
    let are_bullets = lone.iter().all(is_marked) && !most(&divided, &is_marked);
    // An export gives every word a clue, while a typed list often doesn't.
    let is_export = layout.separator != Separator::Mark && divided.len() > 1;
    let is_odd = |row: &&Row, longest: usize| match row.text_at(0) {
        text if !is_export => length(text) > longest + 2,
        text => length(text) > longest || divided.len() > 4 || text.ends_with(['.', ')', ':']),
    };
    // With no separator, each word may have its clue on the next line.
    let is_card = |it: &&[Row]| it.len() == 2 && length(it[1].source) > length(it[0].source) + 1;
    let is_paired = |(at, it): (usize, &[Row])| (it[1].line == it[0].line + 1) == (at % 2 == 0);
    let pairs: Vec<_> = body.chunks(2).collect();
    let are_cards = most(&pairs, &is_card) || body.windows(2).enumerate().all(is_paired);
    let opens_section = |it: &[Row]| {
        it[1].line > it[0].line + it[0].lines() && !it[1].is_divided() && it[2].is_divided()
    };
    // A capital on a line with no clue, among words that have a clue and no capital.
    let is_capital =
        |it: &[Row]| !it[0].is_divided() && !is_small(it[0].source) && it[1].is_divided();
    let are_small = most(body, &|row| row.is_divided() && is_small(row.source));
    let has_capitals = are_small && body.windows(2).any(is_capital);
    let has_sections = has_titles(body) || has_capitals || body.windows(3).any(opens_section);
    let longest = match layout.words {
        WordsIn::Column(word) => divided.iter().map(|row| length(row.text_at(word))).max(),
        WordsIn::EveryCell => None,
    };
    match (longest, has_sections) {
        (Some(_), false) if are_bullets && !lone.is_empty() => vec![Clues],
        (Some(it), _) if lone.iter().any(|row| is_odd(row, it)) => vec![Words, Clues, Headings],
        (_, true) => vec![Words, Headings],
        _ if divided.is_empty() && body.len() > 3 && are_cards => vec![Words, Clues],
        _ => vec![Words],
    }
}

/// Whether a few of the lines are marked as titles. The last may be only half typed.
pub fn has_titles(body: &[Row]) -> bool {
    body.iter().rev().skip(1).any(is_title) && !most(body, &is_title)
}
