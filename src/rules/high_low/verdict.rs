//! What the host says of a guess.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooLow,
    TooHigh,
    Correct,
}
