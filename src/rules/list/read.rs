//! From text to a table: settles the layout, then reads the rows by it.

use super::anki::Preamble;
use super::cells::{CARD_END, MOST_COLUMNS, Row, count, rows};
use super::columns::Columns;
use super::items::typed;
use super::markers::is_numbered;
use super::{Choice, Choices, CluesIn, Layout, List, LoneLines, Notice, Separator};
use super::{headings, lone_lines, separator};
use crate::rules::sets::text::cleaned;

/// In bytes.
pub const MAX_TEXT: usize = 200_000;

pub fn read_list(text: &str, chosen: &Choices) -> List {
    let (mut list, mut layout) = (List::default(), Layout::default());
    let mut text = cleaned(if text.len() > MAX_TEXT { "" } else { text });
    let is_fixed = chosen.is_old && chosen.separator.is_some();
    if let Some(end) = separator::between_cards(&text, chosen.separator).filter(|_| !is_fixed) {
        text = text.replace(end, &CARD_END.to_string());
    }
    let preamble = Preamble::of(&text);
    let known = chosen.separator.or(preamble.separator);
    layout.separator = list.settle(known, separator::guess(&text), Choice::Separator);
    let mut rows = rows(&text, layout.separator);

    let above = preamble.rows.min(rows.len());
    let known = chosen
        .headings
        .or((preamble.is_anki && above > 0).then_some(above));
    let likely = headings::guess(&rows[above..])
        .into_iter()
        .map(|it| above + it);
    let headings = list.settle(known, likely.collect(), Choice::Headings);
    let mut body = rows.split_off(headings.min(rows.len()));
    // Each page or section may repeat the headings.
    let is_repeat = |row: &Row| {
        rows.iter()
            .take(6)
            .any(|it| it.source.trim() == row.source.trim())
    };
    body.retain(|row| chosen.is_old || !is_repeat(row));
    let (top, body) = (&rows[..], &body[..]);
    (layout.headings, list.headings) = (top.len(), top.iter().map(Row::texts).collect());

    let has_text = |&column: &usize| body.iter().any(|row| !row.text_at(column).is_empty());
    list.columns = (0..MOST_COLUMNS).filter(has_text).collect();
    let is_header = |row: &&Row| row.is_divided() && row.source.contains(char::is_alphabetic);
    let mut columns = Columns {
        separator: layout.separator,
        is_export: preamble.separator.is_some(),
        header: (top.iter().skip(above).rfind(is_header)).filter(|row| !headings::is_title(row)),
        rows: body.iter().filter(|row| row.is_divided()).collect(),
        filled: list.columns.clone(),
    };
    (columns.filled).retain(|it| !preamble.own_columns.contains(it));
    layout.words = list.settle(chosen.words, columns.guess_words(), Choice::Words);
    let likely = columns.guess_clues(layout.words);
    layout.clues = list.settle(chosen.clues, likely, Choice::Clues);
    let likely = lone_lines::guess(body, &layout);
    let known = (chosen.lone_lines).or(chosen.is_old.then_some(LoneLines::Words));
    layout.lone_lines = list.settle(known, likely, Choice::LoneLines);

    let may_drop = !chosen.is_old && chosen.keeps_markers != Some(true);
    list.has_markers = ["&nbsp;", "<br>", "</div>"]
        .iter()
        .any(|it| text.contains(it));
    let has_markup = preamble.is_anki || (list.has_markers && may_drop);
    let typed = typed(body, &layout, has_markup);
    // If only a few words have a number before them, it may be their own, as in "3. Oktober".
    let numbered = count(&typed, &|(_, it, _)| !it.is_quoted && is_numbered(&it.text));
    let may_keep = (1..=typed.len() / 2).contains(&numbered).then_some(true);
    let likely = [false].into_iter().chain(may_keep).collect();
    layout.keeps_markers = list.settle(chosen.keeps_markers, likely, Choice::KeepsMarkers);

    let is_rigid = layout.separator != Separator::Mark && layout.clues != CluesIn::RestOfRow;
    let odd_line = odd_line(body).filter(|_| is_rigid && typed.len() == body.len());
    (list.layout, list.notices) = (layout, Vec::from_iter(odd_line));
    list.take_items(&typed, chosen);
    list
}

impl List {
    /// The author's choice, or else the likeliest guess. Keeps the first doubt.
    fn settle<T: Copy>(&mut self, chosen: Option<T>, likely: Vec<T>, choice: fn(T) -> Choice) -> T {
        if chosen.is_none() && likely.len() > 1 && self.doubt.is_empty() {
            self.doubt = likely.iter().copied().map(choice).collect();
        }
        chosen.unwrap_or(likely[0])
    }
}

/// The first line whose number of cells is not that of nearly all the others.
fn odd_line(body: &[Row]) -> Option<Notice> {
    let is_usual = |&width: &_| 4 * count(body, &|row| row.cells.len() == width) >= 3 * body.len();
    let usual = (1..=MOST_COLUMNS).find(is_usual)?;
    let odd = body.iter().find(|row| row.cells.len() != usual)?;
    Some(Notice::OddLine(odd.line))
}
