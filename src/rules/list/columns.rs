//! Guesses which column of a list has the words, and which the clues.

use super::cells::{Row, count, length, most};
use super::headings::{Name, repeats};
use super::markers::{is_grammar, is_label, without_marker};
use super::{CluesIn, Separator, WordsIn};
use crate::rules::alphabet::Script;

/// Only this many columns are considered for the words and the clues, by this many rows.
const MOST_COLUMNS: usize = 12;
const SAMPLE: usize = 200;

pub struct Columns<'a> {
    separator: Separator,
    header: Option<&'a Row<'a>>,
    /// The rows that have several cells.
    rows: Vec<&'a Row<'a>>,
    /// The columns that have text.
    pub filled: Vec<usize>,
    /// Those of them that may be words or clues.
    useful: Vec<usize>,
}

impl<'a> Columns<'a> {
    /// `skipped` are the columns that the file itself says are no part of its cards.
    pub fn new(
        separator: Separator,
        header: Option<&'a Row>,
        body: &'a [Row],
        skipped: &[usize],
    ) -> Self {
        let has_text = |&column: &usize| body.iter().any(|row| !row.text_at(column).is_empty());
        let mut columns = Self {
            separator,
            header,
            rows: Vec::from_iter(body.iter().filter(|row| row.is_divided()).take(SAMPLE)),
            filled: (0..MOST_COLUMNS).filter(has_text).collect(),
            useful: Vec::new(),
        };
        let is_useful = |column: &usize| !skipped.contains(column) && !columns.is_labels(*column);
        columns.useful = columns.filled.iter().copied().filter(is_useful).collect();
        columns
    }

    fn cells(&self, column: usize) -> Vec<&str> {
        let cells = self.rows.iter().map(|row| row.text_at(column));
        cells.filter(|text| !text.is_empty()).collect()
    }

    fn name(&self, column: usize) -> Option<Name> {
        Name::of(self.header?.text_at(column))
    }

    /// Whether it holds numbers, units, parts of speech, sounds, files or the like.
    fn is_labels(&self, column: usize) -> bool {
        let (cells, is_wide) = (self.cells(column), self.filled.len() > 2);
        let is_code =
            |text: &str| without_marker(text).contains(char::is_numeric) && length(text) < 3;
        let is_sound = |text: &str| {
            text.starts_with('/') || text.contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ː'))
        };
        let is_note = |text: &str| {
            is_code(text) || is_sound(text) || is_grammar(text) || text.contains("://")
        };
        match self.name(column) {
            Some(name) => matches!(name, Name::Group | Name::Other),
            None => {
                most(&cells, &|text| is_label(text) || (is_wide && is_note(text)))
                    || repeats(&cells, 2)
                    || (is_wide && 2 * cells.len() <= self.rows.len())
            }
        }
    }

    fn is_playable(&self, column: usize) -> bool {
        let script = |text: &str| text.chars().find_map(Script::of);
        most(&self.cells(column), &|text| {
            script(text).is_some_and(Script::is_playable)
        })
    }

    pub fn guess_words(&self) -> Vec<WordsIn> {
        let playable = || {
            self.useful
                .iter()
                .copied()
                .filter(|&it| self.is_playable(it))
        };
        let named = playable().find(|&it| self.name(it) == Some(Name::Words));
        let first = playable().find(|&it| self.name(it) != Some(Name::Clues));
        let fallback = self.useful.first().or(self.filled.first()).copied();
        let word = named.or(first).or(fallback).unwrap_or_default();
        let (column, every) = (WordsIn::Column(word), WordsIn::EveryCell);
        match self.is_all_words() {
            Some(true) => return vec![every],
            Some(false) => return vec![every, column],
            None => {}
        }
        let CluesIn::Column(clue) = self.guess_clues(column)[0] else {
            return vec![column];
        };
        // A word is shorter than its clue, so the columns may be the other way round.
        let mean = |it| {
            let cells = self.cells(it);
            let lengths = cells.iter().map(|text| length(without_marker(text)));
            10 * lengths.sum::<usize>() / cells.len().max(1)
        };
        let is_long = mean(word) >= 30 && mean(word) >= 2 * mean(clue);
        let has_numbers = most(&self.cells(word), &|it| {
            without_marker(it).contains(char::is_numeric)
        });
        match (is_long || has_numbers) && self.is_playable(clue) {
            true if is_long && mean(clue) == 10 && named.is_none() => {
                vec![WordsIn::Column(clue), column]
            }
            true => vec![column, WordsIn::Column(clue)],
            false => vec![column],
        }
    }

    /// `Some` if every cell may be a word, as in one line or a grid of them: whether that is sure.
    fn is_all_words(&self) -> Option<bool> {
        let cells: Vec<_> = self.rows.iter().flat_map(|row| row.filled()).collect();
        let is_numbered = |text: &str| {
            text.starts_with(char::is_numeric) && !is_label(text) && without_marker(text) != text
        };
        let is_short = cells.iter().all(|cell| length(&cell.text) <= 2);
        let is_run = self.separator.is_punctuation() || self.separator == Separator::Space;
        let is_grid = self.useful.len() > 2 && self.useful == self.filled;
        match cells[..] {
            _ if self.header.is_some() || cells.is_empty() => None,
            _ if cells.iter().all(|cell| is_numbered(&cell.text)) => Some(true),
            [_, second] if is_run => Some(second.is_spaced && is_short),
            _ if self.rows.len() == 1 && (is_run || is_grid) => {
                Some(is_short || self.runs_on().is_none())
            }
            _ => (is_short
                && self.filled.len() > 2
                && (is_grid || cells[1].is_spaced)
                && self.runs_on() != Some(true))
            .then_some(false),
        }
    }

    /// `Some` if the clues may hold the separator without quotes: whether that is sure.
    fn runs_on(&self) -> Option<bool> {
        let width = self.header.map_or(2, |row| row.filled().len());
        let long = Vec::from_iter(
            self.rows
                .iter()
                .map(|row| row.filled())
                .filter(|it| it.len() > width),
        );
        let is_prose = long
            .iter()
            .all(|it| !it[1].is_spaced && it[2..].iter().all(|cell| cell.is_spaced));
        let pairs = count(&self.rows, &|row| row.cells.len() == width);
        let is_wordy = self
            .rows
            .iter()
            .any(|row| length(row.text_at(1)) > 1 || !row.filled()[1].is_spaced);
        match self.separator {
            _ if long.is_empty() => None,
            Separator::Space => Some(true),
            other if !other.is_punctuation() => None,
            _ if is_prose || (is_wordy && 2 * pairs >= self.rows.len()) => Some(true),
            _ => (pairs > 0 || (self.rows.len() > 1 && long[0][2].is_spaced)).then_some(false),
        }
    }

    pub fn guess_clues(&self, words: WordsIn) -> Vec<CluesIn> {
        let WordsIn::Column(word) = words else {
            return vec![CluesIn::Nowhere];
        };
        let (before, after) = self
            .useful
            .split_at(self.useful.partition_point(|&it| it <= word));
        let others = || after.iter().chain(before).copied().filter(|&it| it != word);
        let rank = |it| Some((Name::Clues.place_of(self.header?.text_at(it))?, it));
        let mut likely = Vec::from_iter(others().filter_map(rank).min().map(|(_, it)| it));
        let languages = || others().filter(|&it| self.name(it) == Some(Name::Language));
        let unlike_examples = others().filter(|&it| !self.is_examples(it));
        // Labels are better than no clues: a number, or an article.
        let next = || self.filled.iter().copied().find(|&it| it > word);
        for more in [
            languages().collect(),
            unlike_examples.collect(),
            Vec::from_iter(others().next().or_else(next)),
        ] {
            likely = if likely.is_empty() { more } else { likely };
        }
        let mut likely: Vec<_> = likely.into_iter().take(3).map(CluesIn::Column).collect();
        let is_next = likely.first() == Some(&CluesIn::Column(word + 1));
        match self.runs_on().filter(|_| {
            is_next
                && self
                    .header
                    .is_none_or(|row| row.text_at(word + 2).is_empty())
        }) {
            Some(true) => likely = vec![CluesIn::RestOfRow],
            Some(false) => likely = vec![likely[0], CluesIn::RestOfRow],
            None if likely.is_empty() => likely.push(CluesIn::Nowhere),
            None => {}
        }
        likely
    }

    /// Whether it holds sentences that use another column's words, and so would give them away.
    fn is_examples(&self, column: usize) -> bool {
        most(&self.rows, &|row| {
            let sentence = row.text_at(column).to_lowercase();
            let is_used = |&other: &usize| {
                let text = row.text_at(other).to_lowercase();
                let stem: String = text
                    .rsplit(' ')
                    .take(1)
                    .flat_map(str::chars)
                    .take(4)
                    .collect();
                length(&sentence) > length(&text).max(2)
                    && stem.len() > 1
                    && sentence.contains(&stem)
            };
            self.useful.iter().any(is_used)
        })
    }
}
