//! Why typed text can't be used as a guess.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber,
    Fraction,
    BelowZero,
    AboveMax,
}
