//! Reads a pasted list, and writes one that reads back the same.

use super::cells::characters;
use super::item::is_counted;
use super::layout::{is_heading, items};
use super::text::{fault_in, fold, is_letter};
use super::{Entry, Fault, MAX_CLUE, MAX_WORDS};

/// In bytes. The longest list within the other limits is smaller.
const MAX_TEXT: usize = 64_000;

/// How many characters of a faulty line are quoted back.
const EXCERPT: usize = 30;

/// The entries that can be played, and what is wrong with the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Counted from 1, blank lines included.
    pub line: usize,
    /// The word, or its clue if there is no word, cut short with "…".
    pub text: String,
    pub fault: Fault,
}

/// Reading stops at the first word too many, or once there are as many problems as a set has
/// room for words.
pub fn read_list(text: &str) -> List {
    let mut list = List::default();
    if text.len() > MAX_TEXT {
        list.report(1, "", Fault::TextTooBig);
        return list;
    }
    let items = items(&characters(text));
    let is_counted = is_counted(&items);
    for item in &items {
        let entry = item.entry(is_counted);
        let fault = if list.entries.len() == MAX_WORDS {
            Some(Fault::TooManyWords)
        } else {
            let is_clue_too_long = entry.clue.chars().count() > MAX_CLUE;
            fault_in(&entry.word).or(is_clue_too_long.then_some(Fault::ClueTooLong))
        };
        match fault {
            None => list.entries.push(entry),
            Some(fault) if entry.word.is_empty() => list.report(item.line, &entry.clue, fault),
            Some(fault) => list.report(item.line, &entry.word, fault),
        }
        if fault == Some(Fault::TooManyWords) || list.problems.len() == MAX_WORDS {
            break;
        }
    }
    list
}

impl List {
    fn report(&mut self, line: usize, text: &str, fault: Fault) {
        let mut text = text.to_owned();
        if let Some((end, _)) = text.char_indices().nth(EXCERPT) {
            text.truncate(end);
            text.push('…');
        }
        self.problems.push(Problem { line, text, fault });
    }
}

/// One entry a line with a tab before the clue, which a spreadsheet reads too.
pub fn write_list(entries: &[Entry]) -> String {
    let mut text = String::new();
    // A real header keeps an entry that looks like one from being taken for it.
    if entries
        .iter()
        .any(|entry| is_heading(&entry.word) && is_heading(&entry.clue))
    {
        text.push_str("Word\tClue\n");
    }
    for Entry { word, clue } in entries {
        write_cell(&mut text, word, !is_plain(word));
        if !clue.is_empty() {
            text.push('\t');
            write_cell(&mut text, clue, clue.chars().next().map(fold) == Some('"'));
        }
        text.push('\n');
    }
    text
}

/// Letters, with single spaces, hyphens or apostrophes between: nothing a reader could take for
/// a bullet, a delimiter or the start of a clue.
fn is_plain(word: &str) -> bool {
    let mut follows_letter = false;
    word.chars().all(|character| {
        let is_joint = follows_letter && matches!(character, ' ' | '-' | '\'');
        follows_letter = is_letter(character);
        follows_letter || is_joint
    })
}

fn write_cell(text: &mut String, cell: &str, needs_quotes: bool) {
    if !needs_quotes {
        return text.push_str(cell);
    }
    text.push('"');
    for character in cell.chars() {
        text.push(character);
        if fold(character) == '"' {
            text.push(character);
        }
    }
    text.push('"');
}
