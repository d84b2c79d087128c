//! Reads the rows of a list, once its layout is settled.

use std::collections::HashSet;

use super::anki::without_markup;
use super::cells::{Cell, Row, length, split_clue};
use super::headings::is_title;
use super::lone_lines::has_titles;
use super::markers::{is_grammar, pattern, split_note, split_notes, unwrapped, without_marker};
use super::table::excerpt;
use super::{Choices, CluesIn, Item, Layout, List, LoneLines, Notice, Separator, WordsIn};
use crate::rules::sets::text::to_word;
use crate::rules::sets::{Entry, tidy};

/// What was typed for one word: its row, its cell and its clue.
type Typed<'a> = (&'a Row<'a>, Cell, String);

pub fn typed<'a>(body: &'a [Row], layout: &Layout, has_markup: bool) -> Vec<Typed<'a>> {
    let (is_table, has_titles) = (body.iter().any(Row::is_divided), has_titles(body));
    let mut all: Vec<Typed> = Vec::new();
    for (place, row) in body.iter().enumerate() {
        let is_lone = row.cells.len() == 1;
        let continues = is_lone && (is_table || place % 2 == 1);
        match (layout.lone_lines, all.last_mut(), layout.words) {
            (LoneLines::Headings, ..) if has_titles && is_title(row) => {}
            (LoneLines::Headings, ..) if !has_titles && is_table && !row.is_divided() => {}
            (LoneLines::Clues, Some(above), _) if continues => above.2.extend([" ", row.source]),
            (.., WordsIn::Column(column)) if !is_lone => {
                let word = row.cells.get(column).cloned().unwrap_or_default();
                all.push((row, word, clue_in(row, column, layout)));
            }
            // A row with no separator is a word, whichever column the others have theirs in.
            _ => {
                let is_word = |cell: &&Cell| is_lone || !without_marker(&cell.text).is_empty();
                let words = row.cells.iter().filter(is_word);
                all.extend(words.map(|word| (row, word.clone(), String::new())));
            }
        }
    }
    for (_, word, clue) in all.iter_mut().filter(|_| has_markup) {
        (word.text, *clue) = (without_markup(&word.text), without_markup(clue));
    }
    all
}

fn clue_in(row: &Row, word: usize, layout: &Layout) -> String {
    let mark = Some(layout.separator).filter(|it| it.is_punctuation());
    let join = |mut text: String, cell: &Cell| {
        text.extend(
            mark.filter(|_| !text.is_empty())
                .and_then(Separator::character),
        );
        text.extend((mark.is_none() || cell.is_spaced).then_some(' '));
        text + &cell.text
    };
    let rest = row.cells.iter().skip(word + 1);
    match layout.clues {
        CluesIn::Column(column) if column != word => row.text_at(column).into(),
        CluesIn::RestOfRow => (rest.filter(|it| !it.text.is_empty())).fold(String::new(), join),
        _ => String::new(),
    }
}

impl List {
    pub(super) fn take_items(&mut self, typed: &[Typed], choices: &Choices) {
        let words: Vec<_> = typed.iter().map(|(_, word, _)| &*word.text).collect();
        let strip = pattern(&words, typed.iter().any(|(.., clue)| !clue.is_empty()));
        let (mut seen, mut repeats, mut namesakes) = (HashSet::new(), Vec::new(), Vec::new());
        for typed @ (row, ..) in typed {
            let entry = self.entry(typed, strip, choices.is_old);
            let small = entry.word.to_lowercase();
            let is_known = !small.is_empty() && !seen.insert(small.clone());
            let is_repeat = !seen.insert(small + "\n" + &entry.clue) || entry.clue.is_empty();
            if is_known && is_repeat && !choices.keeps_repeats {
                repeats.push(excerpt(&entry.word));
                continue;
            }
            namesakes.extend((is_known && !is_repeat).then(|| excerpt(&entry.word)));
            let (line, cells) = (row.line, row.texts());
            self.items.push(Item { line, entry, cells });
        }
        let giveaways = self.entries().filter(|entry| is_given_away(entry));
        let giveaways = Vec::from_iter(giveaways.map(|entry| excerpt(&entry.word)));
        let notices = &mut self.notices;
        notices.extend((!giveaways.is_empty()).then_some(Notice::Giveaways(giveaways)));
        notices.extend((!repeats.is_empty()).then_some(Notice::Repeats(repeats)));
        notices.extend((!namesakes.is_empty()).then_some(Notice::Namesakes(namesakes)));
    }

    fn entry(&mut self, typed: &Typed, strip: fn(&str) -> &str, is_old: bool) -> Entry {
        let ((row, cell, _), mut clue, layout) = (typed, typed.2.clone(), self.layout);
        // Quotes keep a word as it is, unless a program has put them around every cell.
        let is_habit = !clue.is_empty() && row.cells.iter().take(2).all(|it| it.is_quoted);
        if cell.is_quoted && (!is_habit || is_old || layout.keeps_markers) {
            return Entry::new(&to_word(&cell.text), &tidy(&clue));
        }
        let mut word = without_marker(strip(&cell.text));
        let may_move = |note| !clue.is_empty() && (!is_old || is_grammar(note));
        let note = split_note(word).filter(|(_, note)| may_move(note));
        let note = note.map(|first| if is_old { first } else { split_notes(word) });
        self.has_markers |= word != cell.text || note.is_some();
        match note {
            _ if layout.keeps_markers => word = &cell.text,
            Some((bare, note)) => (word, clue) = (bare, format!("{note} {clue}")),
            None => {}
        }
        // A cell that is read alone may hold its clue too.
        let is_lone = row.cells.len() == 1 || !(is_old || row.is_divided());
        let is_alone = is_lone || layout.clues == CluesIn::Nowhere;
        let may_split = is_alone && clue.is_empty() && layout.separator != Separator::Nothing;
        let split = split_clue(word).filter(|_| may_split);
        let [word, clue] = split.unwrap_or([word, &clue]);
        Entry::new(&to_word(unwrapped(word)), &tidy(clue))
    }
}

/// Whether the clue is a sentence with the word in it. Two languages may simply share a word.
fn is_given_away(Entry { word, clue, .. }: &Entry) -> bool {
    let spaced = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), " ")
    };
    let [word, clue] = [word, clue].map(|text| format!(" {} ", spaced(text).trim()));
    word.len() > 4 && length(&clue) > length(&word) + 1 && clue.contains(&word)
}
