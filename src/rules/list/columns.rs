//! Guesses which column of a list has the words, and which the clues.

use super::cells::{Row, count, length, most};
use super::headings::Name;
use super::markers::{is_grammar, is_label, is_numbered, without_marker};
use super::{CluesIn, Separator, WordsIn};
use crate::rules::alphabet::Script;

/// How many rows are looked at. More would only take longer.
const SAMPLE: usize = 200;

pub struct Columns<'a> {
    pub separator: Separator,
    /// The file names its separator, so a program wrote it.
    pub is_export: bool,
    pub header: Option<&'a Row<'a>>,
    /// The rows that have several cells.
    pub rows: Vec<&'a Row<'a>>,
    /// The columns that have text, and that the file doesn't keep for its own use.
    pub filled: Vec<usize>,
}

impl Columns<'_> {
    fn cells(&self, column: usize) -> Vec<&str> {
        let cells = self.rows.iter().take(SAMPLE).map(|row| row.text_at(column));
        cells.filter(|text| !text.is_empty()).collect()
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |row| row.text_at(column))
    }

    /// The columns that may be words or clues: not labels, which repeat or are mostly empty, and
    /// not numbers, parts of speech or sounds.
    fn useful(&self) -> Vec<usize> {
        let is_wide = self.filled.len() > 2;
        let is_note = |text: &str| {
            let has_sounds = text.contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ː'));
            is_code(text) || is_grammar(text) || has_sounds || text.starts_with('/')
        };
        let is_useful = |&column: &usize| {
            let cells = self.cells(column);
            let distinct = (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at]));
            let repeats = cells.len() > 3 && 2 * distinct.count() <= cells.len();
            let is_sparse = is_wide && 2 * cells.len() <= self.rows.len().min(SAMPLE);
            let are_notes = most(&cells, &|it| is_label(it) || (is_wide && is_note(it)));
            let name = Name::of(self.heading(column));
            name.map_or(!(repeats || is_sparse || are_notes), Name::is_telling)
        };
        self.filled.iter().copied().filter(is_useful).collect()
    }

    fn is_playable(&self, column: usize) -> bool {
        let is_ours = |text: &&str| text.chars().filter_map(Script::of).any(Script::is_playable);
        most(&self.cells(column), &is_ours)
    }

    pub fn guess_words(&self) -> Vec<WordsIn> {
        let (mut useful, name) = (self.useful(), |column| Name::of(self.heading(column)));
        useful.retain(|&it| self.is_playable(it) && name(it) != Some(Name::Clues));
        let named = useful.iter().find(|&&it| name(it) == Some(Name::Words));
        let word = *named
            .or(useful.first())
            .or(self.filled.first())
            .unwrap_or(&0);
        let (cells, column) = (self.cells(word), WordsIn::Column(word));
        match (self.is_all_words(), self.guess_clues(column)[0]) {
            (Some(true), _) => vec![WordsIn::EveryCell],
            (Some(false), _) => vec![WordsIn::EveryCell, column],
            // Sentences and codes are unlikely words, so the columns may be the other way round.
            (None, CluesIn::Column(clue)) if self.is_playable(clue) => {
                let is_sentence = |it: &&str| length(it) > 2 && !it.contains([',', '(']);
                let are_long = most(&cells, &|it| is_sentence(&without_marker(it)));
                let are_short = most(&self.cells(clue), &|it| length(it) <= 2);
                match (are_long && are_short, most(&cells, &|it| is_code(it))) {
                    (true, _) if named.is_none() => vec![WordsIn::Column(clue), column],
                    (false, false) => vec![column],
                    _ => vec![column, WordsIn::Column(clue)],
                }
            }
            (None, _) => vec![column],
        }
    }

    /// `Some` if every cell may be a word, as in one line or a grid of them: whether that is sure.
    fn is_all_words(&self) -> Option<bool> {
        let cells: Vec<_> = self.rows.iter().flat_map(|row| row.filled()).collect();
        let is_short = cells.iter().all(|cell| length(&cell.text) <= 2);
        let is_run = self.separator.is_punctuation() || self.separator == Separator::Space;
        let is_grid = self.filled.len() > 2 && self.useful() == self.filled;
        let has_clues = self.runs_on() == Some(true);
        match cells[..] {
            _ if self.header.is_some() || self.is_export || cells.is_empty() => None,
            _ if cells.iter().all(|cell| is_numbered(&cell.text)) => Some(true),
            [_, second] => is_run.then_some(second.is_spaced && is_short),
            _ if self.rows.len() == 1 && (is_run || is_grid) => Some(is_short || !has_clues),
            _ if !is_short || has_clues || self.filled.len() < 3 => None,
            _ => (is_grid || cells[1].is_spaced).then_some(false),
        }
    }

    /// `Some` if the clues may hold the separator without quotes: whether that is sure.
    fn runs_on(&self) -> Option<bool> {
        let (rows, width) = (&self.rows, self.header.map_or(2, |row| row.cells.len()));
        let is_long = |row: &&Row| row.cells.len() > width && row.filled().len() > 2;
        let is_spaced = |row: &Row, at: usize| row.cells.get(at).is_none_or(|it| it.is_spaced);
        let is_prose = rows.iter().all(|it| !is_spaced(it, 1) && is_spaced(it, 2));
        let is_list = |row: &&Row| is_spaced(row, 1) && length(row.text_at(1)) == 1;
        let pairs = count(rows, &|row| row.cells.len() == width);
        match self.separator {
            _ if !rows.iter().any(is_long) => None,
            Separator::Space => Some(true),
            other if !other.is_punctuation() || (pairs == 0 && !is_prose) => None,
            _ => Some(is_prose || (2 * pairs >= rows.len() && !rows.iter().all(is_list))),
        }
    }

    pub fn guess_clues(&self, words: WordsIn) -> Vec<CluesIn> {
        let WordsIn::Column(word) = words else {
            return vec![CluesIn::Nowhere];
        };
        // Clues that were lined up with the tab key fall in several columns.
        let is_pair = |row: &&Row| row.filled().len() == 2 && !row.text_at(word).is_empty();
        if self.filled.len() > 2 && self.filled[0] == word && self.rows.iter().all(is_pair) {
            return vec![CluesIn::RestOfRow];
        }
        let (mut likely, useful) = (self.useful(), self.useful());
        likely.rotate_left(useful.partition_point(|&it| it <= word));
        likely.retain(|&it| it != word);
        // Even labels are better than no clues: a number, or an article.
        let is_named = |it| Name::of(self.heading(it)) == Some(Name::Other) && self.is_playable(it);
        let next = (self.filled.iter()).find(|&&it| it > word || (it < word && is_named(it)));
        likely.extend(next.filter(|_| likely.is_empty()));
        // Only the best stay: named as clues, or else as a language, or else not examples.
        let rank = |&column: &usize| {
            let (heading, is_examples) = (self.heading(column), self.is_examples(column, &useful));
            let place = Name::Clues.place_of(heading).unwrap_or(usize::MAX);
            (
                place,
                Name::of(heading) != Some(Name::Language),
                is_examples,
            )
        };
        let best = likely.iter().map(rank).min();
        likely.retain(|it| Some(rank(it)) == best);
        let is_last_named = self.heading(word + 2).is_empty();
        match (likely.first(), self.runs_on().filter(|_| is_last_named)) {
            (None, _) => vec![CluesIn::Nowhere],
            (Some(&clue), Some(true)) if clue == word + 1 => vec![CluesIn::RestOfRow],
            (Some(&clue), Some(false)) => vec![CluesIn::Column(clue), CluesIn::RestOfRow],
            _ => likely.into_iter().take(3).map(CluesIn::Column).collect(),
        }
    }

    /// Whether it holds sentences that use another column's words, and so would give them away.
    fn is_examples(&self, column: usize, others: &[usize]) -> bool {
        most(&self.rows[..self.rows.len().min(SAMPLE)], &|row| {
            let sentence = row.text_at(column).to_lowercase();
            others.iter().any(|&other| {
                let text = row.text_at(other).to_lowercase();
                let stem = text.rsplit(' ').take(1).flat_map(str::chars).take(4);
                let (stem, is_longer) = (String::from_iter(stem), sentence.len() > text.len());
                is_longer && length(&sentence) > 2 && stem.len() > 1 && sentence.contains(&stem)
            })
        })
    }
}

/// Such as "A1", "unit3" or "Week 2".
fn is_code(text: &str) -> bool {
    without_marker(text).contains(char::is_numeric) && length(text) <= 2
}
