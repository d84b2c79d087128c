//! From text to a table: settles the layout, then reads the rows by it.

use super::anki::Preamble;
use super::cells::{Row, count, rows};
use super::columns::Columns;
use super::items::{Typed, typed};
use super::markers::without_marker;
use super::{Choice, Choices, CluesIn, List, LoneLines, Notice, Separator, WordsIn};
use super::{headings, lone_lines, separator};
use crate::rules::sets::text::cleaned;

/// In bytes.
pub const MAX_TEXT: usize = 200_000;

pub fn read_list(text: &str, choices: &Choices) -> List {
    let mut list = List::default();
    if text.len() > MAX_TEXT {
        return list;
    }
    let text = separator::with_card_ends(cleaned(text), choices.separator);
    let preamble = Preamble::of(&text);
    let known = choices.separator.or(preamble.separator);
    let separator = list.settle(known, &|| separator::guess(&text), Choice::Separator);
    let rows = rows(&text, separator);

    let above = preamble.rows.min(rows.len());
    let likely = || match preamble.is_anki && above > 0 {
        true => vec![above],
        false => Vec::from_iter(headings::guess(&rows[above..]).iter().map(|it| above + it)),
    };
    let headings = list.settle(choices.headings, &likely, Choice::Headings);
    let (top, body) = rows.split_at(headings.min(rows.len()));
    let names_columns = |row: &&Row| {
        row.is_divided() && !headings::is_title(row) && row.source.contains(char::is_alphabetic)
    };
    let header = top.iter().skip(above).rfind(names_columns);

    let columns = Columns::new(separator, header, body, &preamble.own_columns);
    let words = list.settle(choices.words, &|| columns.guess_words(), Choice::Words);
    let clues = list.settle(choices.clues, &|| columns.guess_clues(words), Choice::Clues);
    let mut layout = list.layout;
    (
        layout.separator,
        layout.headings,
        layout.words,
        layout.clues,
    ) = (separator, top.len(), words, clues);
    let likely = || lone_lines::guess(body, &layout);
    layout.lone_lines = list.settle(choices.lone_lines, &likely, Choice::LoneLines);

    let typed = typed(body, &layout, preamble.is_anki);
    let likely = || guess_keeping_markers(&typed);
    layout.keeps_markers = list.settle(choices.keeps_markers, &likely, Choice::KeepsMarkers);

    let is_rigid =
        separator != Separator::Mark && words != WordsIn::EveryCell && clues != CluesIn::RestOfRow;
    let is_open = layout.lone_lines == LoneLines::Words && choices.lone_lines.is_none();
    list.notices
        .extend(odd_line(body).filter(|_| is_rigid && is_open));
    (list.layout, list.columns) = (layout, columns.filled);
    list.headings = top.iter().map(Row::texts).collect();
    list.take_items(&typed, choices);
    list
}

impl List {
    /// The author's choice, or else the likeliest guess. Keeps the first doubt.
    fn settle<T: Copy>(
        &mut self,
        chosen: Option<T>,
        guess: &dyn Fn() -> Vec<T>,
        choice: fn(T) -> Choice,
    ) -> T {
        let likely = chosen.map_or_else(guess, |chosen| vec![chosen]);
        if likely.len() > 1 && self.doubt.is_empty() {
            self.doubt = likely.iter().copied().map(choice).collect();
        }
        likely[0]
    }
}

/// If only a few words have a number before them, it may be their own, as in "3. Oktober".
fn guess_keeping_markers(typed: &[Typed]) -> Vec<bool> {
    let numbered = count(typed, &|Typed { word, .. }| {
        !word.is_quoted
            && word.text.starts_with(char::is_numeric)
            && without_marker(&word.text) != word.text
    });
    match numbered > 0 && 2 * numbered <= typed.len() {
        true => vec![false, true],
        false => vec![false],
    }
}

/// The first line whose number of cells is not that of nearly all the others.
fn odd_line(body: &[Row]) -> Option<Notice> {
    let is_usual = |width| 4 * count(body, &|row| row.cells.len() == width) >= 3 * body.len();
    let usual = body
        .iter()
        .take(3)
        .map(|row| row.cells.len())
        .find(|&it| is_usual(it))?;
    let odd = body.iter().find(|row| row.cells.len() != usual)?;
    Some(Notice::OddLine(odd.line))
}
