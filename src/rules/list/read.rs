//! From text to a table: settles the layout, then reads the rows by it.

use super::anki::Preamble;
use super::cells::{cleaned, rows};
use super::columns::Columns;
use super::table::{Offer, excerpt};
use super::{Choices, CluesIn, Layout, List, Notice, WordsIn, doubts, headings, separator};
use crate::rules::sets::tidy;

/// In bytes. The longest list within the other limits is smaller.
pub const MAX_TEXT: usize = 64_000;

/// The author is offered this many more heading rows than the list has now.
const MORE_HEADINGS: usize = 2;

pub fn read_list(text: &str, choices: &Choices) -> List {
    if text.len() > MAX_TEXT {
        return List {
            is_too_big: true,
            ..List::default()
        };
    }
    let text = cleaned(text);
    let preamble = Preamble::of(&text);
    let below_preamble = &text[preamble.length..];
    let known = choices.separator.or(preamble.separator);
    let separator = known.unwrap_or_else(|| separator::guess(below_preamble));

    let rows = rows(&text, separator);
    let guessed =
        || preamble.lines + headings::guess(rows.get(preamble.lines..).unwrap_or_default());
    let (top, body) = rows.split_at(choices.headings.unwrap_or_else(guessed).min(rows.len()));
    let columns = Columns {
        separator,
        header: top
            .iter()
            .skip(preamble.lines)
            .rfind(|row| headings::may_name_columns(row)),
        body,
        skipped: &preamble.own_columns,
        is_export: preamble.separator.is_some(),
    };
    let (words, doubt) = choices
        .words
        .map_or_else(|| columns.guess_words(), |words| (words, None));
    let clues = choices.clues.unwrap_or_else(|| columns.guess_clues(words));

    let named = |column| (column, excerpt(&tidy(columns.name(column))));
    let mut list = List {
        layout: Layout {
            separator,
            headings: top.len(),
            words,
            clues,
            keeps_markers: choices.keeps_markers.unwrap_or_default(),
            keeps_repeats: choices.keeps_repeats,
        },
        headings: top.iter().map(|row| tidy(row.source)).collect(),
        offer: Offer {
            separators: separator::offered(below_preamble, separator),
            columns: columns.filled().into_iter().map(named).collect(),
            most_headings: (top.len() + MORE_HEADINGS)
                .min(rows.len().saturating_sub(1))
                .max(top.len()),
            ..Offer::default()
        },
        ..List::default()
    };

    let is_guess = known.is_none() && words != WordsIn::EveryCell;
    let runs_on = clues == CluesIn::RestOfRow && choices.clues.is_none();
    let left_out = columns.left_out(words, clues);
    let notices = [
        (!top.is_empty()).then_some(Notice::Headings(top.len())),
        separator::doubt(separator, body).filter(|_| is_guess && !runs_on),
        doubt,
        doubts::inner_heading(body.iter().map(|row| (row.line, row.source))),
        runs_on.then_some(Notice::RestOfRow),
        (!left_out.is_empty()).then_some(Notice::LeftOut(left_out)),
    ];
    list.notices.extend(notices.into_iter().flatten());

    list.read_items(body, choices, preamble.is_anki);
    list
}
