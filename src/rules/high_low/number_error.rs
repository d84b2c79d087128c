//! Why a typed text is no number to guess.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber,
    Fraction,
    BelowZero,
    AboveMax,
}
