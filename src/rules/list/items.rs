//! Reads the rows of a list, once its layout is settled.

use std::mem::discriminant;

use super::anki::without_markup;
use super::cells::{Cell, Row, rest_of};
use super::clue::split_clue;
use super::markers::{
    Pattern, is_marker, is_oddly_numbered, split_note, unwrapped, without_marker,
};
use super::table::excerpt;
use super::{Choices, CluesIn, Item, Layout, List, Notice, Separator, WordsIn, doubts};
use crate::rules::sets::text::to_word;
use crate::rules::sets::{Entry, MAX_WORDS, tidy};

/// What was typed for one word.
struct Typed {
    line: usize,
    word: Cell,
    clue: String,
    left_out: String,
    /// Its clue may follow it in the same cell.
    may_split: bool,
}

impl Typed {
    fn in_row(row: &Row, layout: &Layout) -> Vec<Self> {
        let alone = |word: &Cell| Self {
            line: row.line,
            word: word.clone(),
            clue: String::new(),
            left_out: String::new(),
            may_split: !word.is_quoted && layout.separator != Separator::Nothing,
        };
        let column = match layout.words {
            WordsIn::Column(column) if row.cells.len() > 1 => column,
            // A row with no separator is a word, whichever column the others have theirs in.
            WordsIn::Column(_) | WordsIn::EveryCell => {
                let is_word = |cell: &&Cell| !row.is_divided() || !is_marker(&cell.text);
                return row.filled().filter(is_word).map(alone).collect();
            }
        };
        let (clue, clue_columns) = match layout.clues {
            CluesIn::Column(other) if other != column => {
                (row.text_at(other).into(), other..other + 1)
            }
            CluesIn::RestOfRow => (
                rest_of(row, column + 1, layout.separator),
                column..usize::MAX,
            ),
            CluesIn::Column(_) | CluesIn::Nowhere => (String::new(), 0..0),
        };
        let others =
            (0..row.cells.len()).filter(|other| *other != column && !clue_columns.contains(other));
        let others: Vec<_> = others
            .map(|other| row.text_at(other))
            .filter(|text| !is_marker(text))
            .collect();
        let word = alone(&row.cells.get(column).cloned().unwrap_or_default());
        vec![Self {
            may_split: word.may_split
                && row.cells.len() == column + 1
                && layout.clues == CluesIn::Nowhere,
            clue,
            left_out: others.join(" · "),
            ..word
        }]
    }
}

impl List {
    pub(super) fn read_items(&mut self, body: &[Row], choices: &Choices, is_anki: bool) {
        let mut typed: Vec<_> = body
            .iter()
            .flat_map(|row| Typed::in_row(row, &self.layout))
            .collect();
        let quoted: Vec<_> = typed
            .iter()
            .filter(|typed| typed.word.is_quoted)
            .map(|typed| typed.line)
            .collect();
        if is_anki {
            self.drop_markup(&mut typed);
        }
        self.drop_markers(&mut typed, choices);
        self.move_notes(&mut typed);
        self.take_items(typed);
        let is_undivided = matches!(self.layout.separator, Separator::Mark | Separator::Nothing);
        if is_undivided && choices.separator.is_none() {
            let is_open = |item: &&Item| item.entry.clue.is_empty() && !quoted.contains(&item.line);
            let open: Vec<_> = self.items.iter().filter(is_open).collect();
            self.notices.extend(doubts::kept_whole(&open));
        }
    }

    /// Adds a notice, unless there is already one of its kind.
    fn notice(&mut self, notice: Notice) {
        let is_alike = |other: &Notice| discriminant(other) == discriminant(&notice);
        if !self.notices.iter().any(is_alike) {
            self.notices.push(notice);
        }
    }

    fn drop_markup(&mut self, typed: &mut [Typed]) {
        for text in typed
            .iter_mut()
            .flat_map(|typed| [&mut typed.word.text, &mut typed.clue])
        {
            let shown = without_markup(text);
            if shown != *text {
                self.notice(Notice::AnkiMarkup);
                *text = shown;
            }
        }
    }

    fn drop_markers(&mut self, typed: &mut [Typed], choices: &Choices) {
        let words: Vec<_> = typed.iter().map(|typed| typed.word.text.as_str()).collect();
        let pattern = Pattern::among(&words, typed.iter().any(|typed| !typed.clue.is_empty()));
        if is_oddly_numbered(&words) && choices.keeps_markers.is_none() {
            self.notice(Notice::Markers);
        }
        for Typed { word, .. } in typed.iter_mut().filter(|typed| !typed.word.is_quoted) {
            let sure = without_marker(&word.text);
            let bare = match pattern {
                Some(pattern) if sure == word.text => without_marker(pattern.strip(sure)),
                Some(_) | None => sure,
            };
            self.offer.has_markers |= bare != word.text;
            if !self.layout.keeps_markers {
                if bare != sure && choices.keeps_markers.is_none() {
                    self.notice(Notice::Markers);
                }
                word.text = bare.into();
            }
        }
    }

    /// Moves a note such as the "(v.)" of "abandon (v.)" to the clue, so that it isn't guessed.
    fn move_notes(&mut self, typed: &mut [Typed]) {
        for Typed { word, clue, .. } in typed
            .iter_mut()
            .filter(|typed| !typed.word.is_quoted && !typed.clue.is_empty())
        {
            let Some((bare, note)) = split_note(&word.text) else {
                continue;
            };
            self.offer.has_markers = true;
            if !self.layout.keeps_markers {
                self.notice(Notice::Notes);
                (*clue, word.text) = (format!("{note} {clue}"), bare.into());
            }
        }
    }

    fn take_items(&mut self, typed: Vec<Typed>) {
        let (mut repeats, mut namesakes) = (Vec::new(), Vec::new());
        // The words so far, in small letters.
        let mut seen = Vec::new();
        for typed in typed {
            let item = self.item(typed);
            let Entry { word, clue, .. } = &item.entry;
            let small = word.to_lowercase();
            let twins = self
                .items
                .iter()
                .zip(&seen)
                .filter(|(_, other)| **other == small && !small.is_empty());
            let clues: Vec<_> = twins.map(|(twin, _)| &twin.entry.clue).collect();
            let is_repeat = clues.iter().any(|&other| clue.is_empty() || other == clue);
            self.offer.has_repeats |= is_repeat;
            if is_repeat && !self.layout.keeps_repeats {
                repeats.push(excerpt(word));
                continue;
            } else if !is_repeat && !clues.is_empty() {
                namesakes.push(excerpt(word));
            }
            seen.push(small);
            self.items.push(item);
            if self.items.len() > MAX_WORDS {
                break;
            }
        }
        self.notices
            .extend((!repeats.is_empty()).then_some(Notice::Repeats(repeats)));
        self.notices
            .extend((!namesakes.is_empty()).then_some(Notice::Namesakes(namesakes)));
    }

    fn item(&mut self, typed: Typed) -> Item {
        let (mut word, mut clue) = (typed.word.text.as_str(), typed.clue.as_str());
        if let Some(split) = split_clue(word).filter(|_| typed.may_split) {
            (word, clue) = (split.word, split.clue);
            self.notice(Notice::SplitAt(Separator::Mark));
        }
        if !typed.word.is_quoted {
            word = unwrapped(word);
        }
        Item {
            line: typed.line,
            entry: Entry::new(&to_word(word), &tidy(clue)),
            left_out: tidy(&typed.left_out),
        }
    }
}
