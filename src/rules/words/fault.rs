//! What can be wrong with a line of a list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The first character that no key from A to Z reveals and that is not punctuation.
    Unplayable(char),
    NoLetter,
    WordTooLong,
    ClueTooLong,
    /// Reported once, at the first word too many.
    TooManyWords,
    /// Nothing was read.
    TextTooBig,
}
