//! Reads the rows of a list, once its layout is settled.

use std::collections::HashSet;

use super::anki::without_markup;
use super::cells::{Cell, Row, split_clue};
use super::headings::is_title;
use super::lone_lines::has_titles;
use super::markers::{is_grammar, pattern, split_note, unwrapped, without_marker};
use super::table::excerpt;
use super::{Choices, CluesIn, Item, Layout, List, LoneLines, Notice, Separator, WordsIn};
use crate::rules::sets::text::to_word;
use crate::rules::sets::{Entry, tidy};

/// What was typed for one word.
pub struct Typed<'a> {
    row: &'a Row<'a>,
    pub word: Cell,
    clue: String,
}

pub fn typed<'a>(body: &'a [Row], layout: &Layout, is_anki: bool) -> Vec<Typed<'a>> {
    let (is_table, has_titles) = (body.iter().any(Row::is_divided), has_titles(body));
    let mut all: Vec<Typed> = Vec::new();
    for (place, row) in body.iter().enumerate() {
        let is_lone = if is_table {
            row.cells.len() == 1
        } else {
            place % 2 == 1
        };
        let is_heading = if has_titles {
            is_title(row)
        } else {
            is_table && !row.is_divided()
        };
        let typed = |word: &Cell, clue| Typed {
            row,
            word: word.clone(),
            clue,
        };
        match (layout.lone_lines, all.last_mut(), layout.words) {
            (LoneLines::Headings, ..) if is_heading => {}
            (LoneLines::Clues, Some(above), _) if is_lone => {
                above.clue.extend([" ", row.text_at(0)])
            }
            (.., WordsIn::Column(column)) if row.cells.len() > 1 => {
                let word = row.cells.get(column).cloned().unwrap_or_default();
                all.push(typed(&word, clue_in(row, column, layout)));
            }
            // A row with no separator is a word, whichever column the others have theirs in.
            _ => {
                let is_alone = row.cells.len() == 1;
                let is_word = |cell: &&Cell| is_alone || !without_marker(&cell.text).is_empty();
                let words = row.filled().into_iter().filter(is_word);
                all.extend(words.map(|word| typed(word, String::new())));
            }
        }
    }
    for Typed { word, clue, .. } in all.iter_mut().filter(|_| is_anki) {
        (word.text, *clue) = (without_markup(&word.text), without_markup(clue));
    }
    all
}

fn clue_in(row: &Row, word: usize, layout: &Layout) -> String {
    let mark = layout
        .separator
        .character()
        .filter(|_| layout.separator.is_punctuation());
    let join = |mut text: String, cell: &Cell| {
        text.extend(mark.filter(|_| !text.is_empty()));
        text + if mark.is_none() || cell.is_spaced {
            " "
        } else {
            ""
        } + &cell.text
    };
    let rest = row
        .cells
        .iter()
        .skip(word + 1)
        .filter(|cell| !cell.text.is_empty());
    match layout.clues {
        CluesIn::Column(column) if column != word => row.text_at(column).into(),
        CluesIn::RestOfRow => rest.fold(String::new(), join),
        _ => String::new(),
    }
}

impl List {
    pub(super) fn take_items(&mut self, typed: &[Typed], choices: &Choices) {
        let words: Vec<_> = typed.iter().map(|typed| typed.word.text.as_str()).collect();
        let strip = pattern(&words, typed.iter().any(|typed| !typed.clue.is_empty()));
        let (mut seen, mut repeats, mut namesakes) = (HashSet::new(), Vec::new(), Vec::new());
        for typed in typed {
            let entry = self.entry(typed, strip, choices.keeps_brackets);
            let small = entry.word.to_lowercase();
            let is_known = !small.is_empty() && !seen.insert(small.clone());
            let is_repeat = !seen.insert(small + "\n" + &entry.clue) || entry.clue.is_empty();
            if is_known && is_repeat && !choices.keeps_repeats {
                repeats.push(excerpt(&entry.word));
                continue;
            }
            namesakes.extend((is_known && !is_repeat).then(|| excerpt(&entry.word)));
            let has_columns = self.layout.words != WordsIn::EveryCell;
            let cells = if has_columns {
                typed.row.texts()
            } else {
                Vec::new()
            };
            self.items.push(Item {
                line: typed.row.line,
                entry,
                cells,
            });
        }
        let notices = &mut self.notices;
        notices.extend((!repeats.is_empty()).then_some(Notice::Repeats(repeats)));
        notices.extend((!namesakes.is_empty()).then_some(Notice::Namesakes(namesakes)));
    }

    fn entry(&mut self, typed: &Typed, strip: fn(&str) -> &str, keeps_brackets: bool) -> Entry {
        let (text, mut clue, layout) = (typed.word.text.as_str(), typed.clue.clone(), self.layout);
        let is_note =
            |(_, note): &(&str, &str)| !clue.is_empty() && (!keeps_brackets || is_grammar(note));
        // Quotes keep a word as it is, unless a program has put them around every cell.
        let is_habit =
            !clue.is_empty() && typed.row.filled().iter().take(2).all(|cell| cell.is_quoted);
        if typed.word.is_quoted && (!is_habit || keeps_brackets || layout.keeps_markers) {
            return Entry::new(&to_word(text), &tidy(&clue));
        }
        let unmarked = Some(without_marker(text)).filter(|&rest| rest != text);
        let mut word = unmarked.unwrap_or_else(|| without_marker(strip(text)));
        let note = split_note(word).filter(is_note);
        self.has_markers |= word != text || note.is_some();
        match note {
            _ if layout.keeps_markers => word = text,
            Some((bare, note)) => (word, clue) = (bare, format!("{note} {clue}")),
            None => {}
        }
        // A cell that is read alone may hold its clue too.
        let is_alone = typed.row.cells.len() == 1 || layout.clues == CluesIn::Nowhere;
        let may_split = is_alone && clue.is_empty() && layout.separator != Separator::Nothing;
        let [word, clue] = split_clue(word)
            .filter(|_| may_split)
            .unwrap_or([word, &clue]);
        Entry::new(&to_word(unwrapped(word)), &tidy(clue))
    }
}
