//! What the author of a list should check, because it was dropped or split on a guess.

use super::Separator;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// This many rows at the top are taken as headings, and are not played.
    Headings(usize),
    /// Lines were split at this separator, which might have been part of the words.
    SplitAt(Separator),
    /// This line may be several words, or a word and its clue.
    KeptWhole(usize),
    /// This line looks like a heading, and is played.
    InnerHeading(usize),
    EveryCell,
    RestOfRow,
    /// The words were taken from after their clues.
    Swapped,
    /// The columns that are neither words nor clues, counted from 0.
    LeftOut(Vec<usize>),
    Markers,
    /// Notes such as "(v.)" were moved from the words to their clues.
    Notes,
    AnkiMarkup,
    /// Words that appear twice, and are played once.
    Repeats(Vec<String>),
    /// Words that appear twice with different clues, and are played twice.
    Namesakes(Vec<String>),
}
