//! How a player's throw relates to their previous one.

use crate::rules::rps::throw::Throw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// The same throw again.
    Stay,
    /// To what beats the last throw, as from Rock to Paper.
    Up,
    /// To what the last throw beats, as from Rock to Scissors.
    Down,
}

impl Shift {
    pub const ALL: [Self; 3] = [Self::Stay, Self::Up, Self::Down];

    pub fn between(last: Throw, next: Throw) -> Self {
        Self::ALL[(3 + next as usize - last as usize) % 3]
    }
}
