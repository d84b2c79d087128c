//! A list as it was read, and what keeps it from being played.

use super::{Choice, Layout};
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::text::fault_in;
use crate::rules::sets::{Entry, Fault, MAX_CLUE};

/// How many characters of a line are quoted back.
const EXCERPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub layout: Layout,
    /// The columns that have any text.
    pub columns: Vec<usize>,
    /// The cells of the rows at the top that are not played.
    pub headings: Vec<Vec<String>>,
    pub items: Vec<Item>,
    /// The likely answers to the first open question, or none. The items follow the first.
    pub doubt: Vec<Choice>,
    pub notices: Vec<Notice>,
    /// Whether any word came with a number, a bullet or a note.
    pub has_markers: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub entry: Entry,
    /// Its row, as it was typed.
    pub cells: Vec<String>,
}

/// What the author should know, and can't easily see in the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// This line has more or fewer cells than nearly all the others.
    OddLine(usize),
    /// Words that can be read in their own clues.
    Giveaways(Vec<String>),
    /// Words that appear twice, and are played once.
    Repeats(Vec<String>),
    /// Words that appear twice with different clues, and are played twice.
    Namesakes(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    /// The word, or its clue if there is no word.
    pub text: String,
    pub fault: Fault,
}

impl Item {
    pub fn problem(&self, alphabet: Alphabet) -> Option<Problem> {
        let Entry { word, clue, .. } = &self.entry;
        let too_long = (clue.chars().count() > MAX_CLUE).then_some(Fault::ClueTooLong);
        Some(Problem {
            fault: fault_in(word, alphabet).or(too_long)?,
            line: self.line,
            text: excerpt(if word.is_empty() { clue } else { word }),
        })
    }
}

impl List {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.items.iter().map(|item| &item.entry)
    }
}

/// The text, cut short with "…" if it is long.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
