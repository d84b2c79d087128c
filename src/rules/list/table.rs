//! A list as it was read, and what keeps it from being played.

use super::{Layout, Notice, Separator};
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::text::fault_in;
use crate::rules::sets::{Entry, Fault, MAX_CLUE, MAX_WORDS};

/// How many characters of a line are quoted back.
const EXCERPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub layout: Layout,
    /// The text of the rows that are not played.
    pub headings: Vec<String>,
    /// The words. Reading stops at the first one over the limit.
    pub items: Vec<Item>,
    pub notices: Vec<Notice>,
    pub offer: Offer,
    /// The text was over the size limit, so nothing was read.
    pub is_too_big: bool,
}

/// The other ways to read a list, which the editor offers to its author.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub separators: Vec<Separator>,
    /// The columns that have text, each with its heading or its first cell.
    pub columns: Vec<(usize, String)>,
    pub most_headings: usize,
    pub has_markers: bool,
    pub has_repeats: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub entry: Entry,
    /// The row's other cells.
    pub left_out: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    /// The word, or its clue if there is no word.
    pub text: String,
    pub fault: Fault,
}

impl Item {
    pub fn fault(&self, alphabet: Alphabet) -> Option<Fault> {
        let is_clue_too_long = self.entry.clue.chars().count() > MAX_CLUE;
        fault_in(&self.entry.word, alphabet).or(is_clue_too_long.then_some(Fault::ClueTooLong))
    }
}

impl List {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(|item| item.entry.word.as_str())
    }

    pub fn problems(&self, alphabet: Alphabet) -> Vec<Problem> {
        let problem = |(place, item): (usize, &Item)| {
            let Entry { word, clue, .. } = &item.entry;
            Some(Problem {
                line: item.line,
                text: excerpt(if word.is_empty() { clue } else { word }),
                fault: match place {
                    MAX_WORDS => Fault::TooManyWords,
                    _ => item.fault(alphabet)?,
                },
            })
        };
        let too_big = self.is_too_big.then(|| Problem {
            line: 1,
            text: String::new(),
            fault: Fault::TextTooBig,
        });
        let problems = self.items.iter().enumerate().filter_map(problem);
        problems.chain(too_big).collect()
    }
}

/// The text, cut short with "…" if it is long.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
