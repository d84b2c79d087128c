//! What the author of a list should check, because it was dropped or split on a guess.

use super::Separator;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// So many rows at the top are not played.
    Headings(usize),
    /// It might have been part of the words.
    SplitAt(Separator),
    /// This line has commas or semicolons, and was left whole.
    KeptWhole(usize),
    EveryCell,
    RestOfRow,
    /// The words were taken from after their clues.
    Swapped,
    /// The columns that are neither words nor clues, counted from 0.
    LeftOut(Vec<usize>),
    Markers,
    AnkiMarkup,
    /// The words that stand twice, and are played once.
    Repeats(Vec<String>),
    /// Those that stand twice with different clues, and are played twice.
    Namesakes(Vec<String>),
}
