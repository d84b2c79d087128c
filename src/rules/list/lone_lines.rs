//! Guesses what the lines with only one cell are: words, more of a clue, or headings.

use super::LoneLines::{self, Clues, Headings, Words};
use super::cells::{Row, count, length, most};
use super::headings::is_title;
use super::markers::without_marker;
use super::{Layout, Separator, WordsIn};
use crate::rules::alphabet::Script;

pub fn guess(body: &[Row], layout: &Layout) -> Vec<LoneLines> {
    let (divided, lone): (Vec<_>, Vec<_>) = body.iter().partition(|row| row.cells.len() > 1);
    let is_marked = |row: &&Row| without_marker(row.text_at(0)) != row.text_at(0);
    let has_titles = has_titles(body);
    let WordsIn::Column(word) = layout.words else {
        return if has_titles {
            vec![Words, Headings]
        } else {
            vec![Words]
        };
    };
    let longest = divided.iter().map(|row| length(row.text_at(word))).max();
    // Exports give every word a clue, while a typed list often doesn't.
    let is_export = layout.separator != Separator::Mark && divided.len() > 1;
    let is_odd = |row: &&Row| {
        let (text, slack) = (row.text_at(0), if is_export { 0 } else { 2 });
        let is_long = longest.is_some_and(|longest| length(text) > longest + slack);
        is_long || (is_export && (divided.len() > 4 || text.ends_with(['.', ')', ':'])))
    };
    let script = |row: &Row| row.source.chars().find_map(Script::of);
    let is_card = |pair: &&[Row]| {
        let [word, clue] = pair else { return false };
        let is_longer = length(clue.source) > length(word.source) + 1;
        is_longer || script(word) != script(clue) || (is_marked(&clue) && !is_marked(&word))
    };
    let pairs: Vec<_> = body.chunks(2).collect();
    let is_apart = |two: &[&[Row]]| {
        two[1][0].line > two[0][0].line + 2 && two[0][1].line == two[0][0].line + 1
    };
    let are_cards = 4 * count(&pairs, &is_card) > 3 * pairs.len() || pairs.windows(2).all(is_apart);
    match divided.first() {
        _ if lone.is_empty() && !has_titles => vec![Words],
        None if body.len() > 3 && are_cards => vec![Words, Clues],
        Some(first)
            if first.line == body[0].line
                && !has_titles
                && lone.iter().all(is_marked)
                && !most(&divided, &is_marked) =>
        {
            vec![Clues]
        }
        Some(_) if lone.iter().any(is_odd) => vec![Words, Clues, Headings],
        _ if has_titles => vec![Words, Headings],
        _ => vec![Words],
    }
}

/// Whether a few of the lines are marked as titles. The last may be only half typed.
pub fn has_titles(body: &[Row]) -> bool {
    let above_last = &body[..body.len().saturating_sub(1)];
    above_last.iter().any(is_title) && !most(body, &is_title)
}
