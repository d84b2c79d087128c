//! What the author of a list should check, because it was dropped or split on a guess.

use super::Separator;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// So many rows at the top are not played.
    Headings(usize),
    /// It might have been part of the words.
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
    /// Such as "(v.)" after a word.
    Notes,
    AnkiMarkup,
    /// The words that stand twice, and are played once.
    Repeats(Vec<String>),
    /// Those that stand twice with different clues, and are played twice.
    Namesakes(Vec<String>),
}
