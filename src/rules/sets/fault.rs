//! What can be wrong with a word or its clue.

use crate::rules::alphabet::Script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The word is in a script that none of our alphabets uses.
    Script(Script),
    /// The first letter that no key of the alphabet reveals.
    Letter(char),
    /// The first character that is neither a letter nor punctuation.
    Symbol(char),
    NoLetter,
    WordTooLong,
    ClueTooLong,
    /// The list was over the size limit, so nothing was read.
    TextTooBig,
}
