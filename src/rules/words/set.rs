//! A set of words, and the limits on it.

pub const MAX_WORDS: usize = 100;
/// In characters, as are the next two.
pub const MAX_WORD: usize = 40;
pub const MAX_CLUE: usize = 80;
pub const MAX_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub word: String,
    /// Empty when there is none.
    pub clue: String,
}

/// The picture that counts the misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Gallows,
    Balloons,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordSet {
    pub title: String,
    /// From 3 to 10.
    pub chances: u8,
    pub drawing: Drawing,
    pub entries: Vec<Entry>,
}
