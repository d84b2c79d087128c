//! Guesses which column of a list has the words, and which the clues.

use super::cells::Row;
use super::headings::{clue_column, word_column};
use super::markers::{is_grammar, is_label, is_marker, without_marker};
use super::separator::is_packed;
use super::{CluesIn, Notice, Separator, WordsIn};

/// Only this many columns are considered for the words and the clues.
const MOST_COLUMNS: usize = 12;

pub struct Columns<'a> {
    pub separator: Separator,
    /// The row that may hold the columns' headings.
    pub header: Option<&'a Row<'a>>,
    pub body: &'a [Row<'a>],
    /// The columns that Anki uses for its own data, such as tags.
    pub skipped: &'a [usize],
    /// The file names its own separator, so a program wrote it.
    pub is_export: bool,
}

impl Columns<'_> {
    /// The columns that have any text.
    pub fn filled(&self) -> Vec<usize> {
        let has_text = |&column: &usize| self.cells(column).next().is_some();
        (0..MOST_COLUMNS).filter(has_text).collect()
    }

    /// A column's heading, or else its first cell.
    pub fn name(&self, column: usize) -> &str {
        let heading = self
            .header
            .map(|row| row.text_at(column))
            .filter(|text| !text.is_empty());
        heading
            .or_else(|| self.cells(column).next())
            .unwrap_or_default()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let cells = self.body.iter().map(move |row| row.text_at(column));
        cells.filter(|text| !text.is_empty())
    }

    /// Whether all of a column's cells pass `test`. Rows with only one filled cell are ignored.
    fn is_all(&self, column: usize, test: fn(&str) -> bool) -> bool {
        let divided = self.body.iter().filter(|row| row.is_divided());
        let mut cells = divided.map(|row| row.text_at(column)).peekable();
        cells.peek().is_some() && cells.all(test)
    }

    /// The columns that could be words or clues. Numbers are skipped only before the words.
    fn useful(&self) -> Vec<usize> {
        let is_note = |text: &str| is_grammar(text) || text.starts_with('[');
        let mut columns = self.filled();
        columns.retain(|column| !self.skipped.contains(column));
        while columns.len() > 1 && self.is_all(columns[0], is_label) {
            columns.remove(0);
        }
        if columns.len() > 2 {
            columns.retain(|&column| !self.is_all(column, is_note));
        }
        columns
    }

    /// Guesses where the words are, with a notice if the author should check that.
    pub fn guess_words(&self) -> (WordsIn, Option<Notice>) {
        if let Some(column) = self.header.and_then(word_column) {
            return (WordsIn::Column(column), None);
        }
        let named_clue = self.header.and_then(clue_column);
        let mut useful = self.useful();
        useful.retain(|&column| Some(column) != named_clue);
        if self.header.is_none() && !self.is_export && self.is_all_words(&useful) {
            let is_plain = matches!(self.body, [row] if row.filled().count() > 2
                && !row.filled().any(|cell| cell.text.starts_with(char::is_uppercase)));
            return (WordsIn::EveryCell, (!is_plain).then_some(Notice::EveryCell));
        }
        let is_picture = |text: &str| !text.chars().any(char::is_alphanumeric);
        let longest_word = if self.body.len() > 2 { 2 } else { 3 };
        let is_sentence = |text: &str| length(without_marker(text)) > longest_word;
        let is_clue =
            |column| self.cells(column).all(is_picture) || self.cells(column).all(is_sentence);
        match useful[..] {
            [first, second]
                if is_clue(first) && self.cells(second).all(|text| length(text) == 1) =>
            {
                (WordsIn::Column(second), Some(Notice::Swapped))
            }
            _ => (
                WordsIn::Column(useful.first().copied().unwrap_or_default()),
                None,
            ),
        }
    }

    /// Whether every cell is a word, as in a single line of words or a grid of them.
    fn is_all_words(&self, useful: &[usize]) -> bool {
        if self.body.len() == 1
            && (self.separator.is_punctuation() || self.separator == Separator::Space)
        {
            return self.body[0].is_divided();
        }
        // A numbered list that is set in columns.
        let is_numbered = |text: &str| {
            text.starts_with(|c: char| c.is_ascii_digit()) && without_marker(text) != text
        };
        if useful.len() > 1
            && useful
                .iter()
                .all(|&column| self.cells(column).all(is_numbered))
        {
            return true;
        }
        let mut cells = self.body.iter().flat_map(Row::filled);
        let is_short = self.body.len() == 1 || cells.all(|cell| length(&cell.text) <= 2);
        let is_whole = useful.len() == self.filled().len();
        useful.len() > 2 && is_whole && is_short && !self.has_sentences()
    }

    /// Whether the clues seem to hold the separator without quotes, as in Quizlet's exports.
    fn has_sentences(&self) -> bool {
        let rows = || self.body.iter().filter(|row| row.is_divided());
        let pairs = rows().filter(|row| row.cells.len() == 2).count();
        let is_packed = rows().all(|row| row.filled().nth(1).is_some_and(is_packed));
        let is_wordy = rows().any(|row| length(row.text_at(1)) > 1);
        let runs_on = rows().all(|row| row.filled().skip(2).all(|cell| cell.is_spaced));
        let is_long = rows().any(|row| row.filled().count() > 2);
        let is_prose = (is_packed && runs_on) || (is_wordy && 2 * pairs >= rows().count());
        is_long
            && (self.separator == Separator::Space || (self.separator.is_punctuation() && is_prose))
    }

    pub fn guess_clues(&self, words: WordsIn) -> CluesIn {
        let WordsIn::Column(word) = words else {
            return CluesIn::Nowhere;
        };
        let named = self
            .header
            .and_then(clue_column)
            .filter(|&column| column != word);
        let useful = self.useful();
        let next = useful.iter().find(|&&column| column > word);
        let clue = named.or(next
            .or(useful.iter().find(|&&column| column < word))
            .copied());
        let is_last_named = self
            .header
            .is_none_or(|row| row.text_at(word + 2).is_empty());
        match clue {
            Some(column) if column == word + 1 && is_last_named && self.has_sentences() => {
                CluesIn::RestOfRow
            }
            Some(column) => CluesIn::Column(column),
            None => CluesIn::Nowhere,
        }
    }

    /// The columns that this layout leaves out, not counting columns of bullets.
    pub fn left_out(&self, words: WordsIn, clues: CluesIn) -> Vec<usize> {
        let WordsIn::Column(word) = words else {
            return Vec::new();
        };
        let is_read = |column| match clues {
            CluesIn::Column(clue) => column == word || column == clue,
            CluesIn::RestOfRow => column >= word,
            CluesIn::Nowhere => column == word,
        };
        let mut columns = self.filled();
        columns.retain(|&column| !is_read(column) && !self.is_all(column, is_marker));
        columns
    }
}

/// How many words a text has.
fn length(text: &str) -> usize {
    text.split_whitespace().count()
}
