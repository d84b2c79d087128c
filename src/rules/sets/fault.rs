//! What can be wrong with a word or its clue.

use crate::rules::alphabet::Script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No alphabet here is in that script.
    Script(Script),
    /// The first letter that no key of the alphabet reveals.
    Letter(char),
    /// The first character that is neither a letter nor punctuation.
    Symbol(char),
    NoLetter,
    WordTooLong,
    ClueTooLong,
    /// Reported once, at the first word too many.
    TooManyWords,
    /// Nothing was read.
    TextTooBig,
}
