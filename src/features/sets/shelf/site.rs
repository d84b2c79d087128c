//! The site's own sets, which the build script reads from `site/sets/`.

use crate::rules::alphabet::Alphabet;
use crate::rules::sets::{Drawing, Entry, WordSet};

/// Each set's family, title and language, and its words with their clues.
type Row = (
    u64,
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str)],
);

const SETS: &[Row] = include!(concat!(env!("OUT_DIR"), "/site_sets.rs"));

pub fn site_sets() -> impl Iterator<Item = WordSet> {
    SETS.iter().filter_map(|&(family, title, language, words)| {
        let entries = words.iter().map(|(word, clue)| Entry::new(word, clue));
        Some(WordSet {
            family: Some(family),
            drawing: Drawing::Balloons,
            ..WordSet::new(title, Alphabet::of(language)?, entries.collect())
        })
    })
}
