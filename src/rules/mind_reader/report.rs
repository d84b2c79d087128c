//! What a match showed about the player, claiming nothing that chance explains.

use super::{chance, shift::Shift};
use crate::rules::outcome::Outcome;
use crate::rules::rps::throw::{Exchange, Throw};

/// How often we accept being fooled by luck.
const SIGNIFICANCE: f64 = 0.05;
/// A report looks for twelve habits (three throws, and three shifts after each outcome), so each is
/// tested at a twelfth of `SIGNIFICANCE`.
const HABITS_SOUGHT: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// How often the player made each throw, in the order of `Throw::ALL`.
    pub throws: [usize; 3],
    pub favourite: Option<Throw>,
    /// In the order of `Outcome::ALL`.
    pub reactions: [Reaction; 3],
    pub luck: Luck,
}

/// What the player did next after one outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub after: Outcome,
    /// In the order of `Shift::ALL`.
    pub shifts: [usize; 3],
    pub habit: Option<Shift>,
}

/// The player's wins and losses, compared with tosses of a fair coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Luck {
    pub wins: usize,
    pub losses: usize,
    /// The chance of a gap at least this large either way, rounded up: 1 means "1% or less".
    pub percent: u8,
    pub beyond_luck: bool,
}

impl Report {
    /// With fewer throws than this, even the same throw every time could be chance.
    pub const FEWEST_THROWS: usize = 5;

    pub fn of(exchanges: &[Exchange]) -> Self {
        let mut throws = [0; 3];
        let mut outcomes = [0; 3];
        let mut shifts = [[0; 3]; 3];
        for (turn, exchange) in exchanges.iter().enumerate() {
            let outcome = exchange.outcome() as usize;
            throws[exchange.player as usize] += 1;
            outcomes[outcome] += 1;
            if let Some(next) = exchanges.get(turn + 1) {
                shifts[outcome][Shift::between(exchange.player, next.player) as usize] += 1;
            }
        }
        let reaction = |after: Outcome| {
            let shifts = shifts[after as usize];
            let habit = standout(shifts).map(|index| Shift::ALL[index]);
            Reaction {
                after,
                shifts,
                habit,
            }
        };
        Self {
            throws,
            favourite: standout(throws).map(|index| Throw::ALL[index]),
            reactions: Outcome::ALL.map(reaction),
            luck: Luck::of(
                outcomes[Outcome::Won as usize],
                outcomes[Outcome::Lost as usize],
            ),
        }
    }
}

impl Luck {
    fn of(wins: usize, losses: usize) -> Self {
        let either_way = 2.0 * chance::at_least(wins.max(losses), wins + losses, 2);
        // Rounding error must not lift an exact 25% to 26%.
        let percent = ((100.0 * either_way - 1e-9) as u8 + 1).min(100);
        Self {
            wins,
            losses,
            percent,
            beyond_luck: either_way <= SIGNIFICANCE,
        }
    }
}

/// Which count is the largest outright, if it is also too large for chance.
fn standout(counts: [usize; 3]) -> Option<usize> {
    let total = counts[0] + counts[1] + counts[2];
    (0..3).find(|&index| {
        counts[index] > counts[(index + 1) % 3].max(counts[(index + 2) % 3])
            && chance::at_least(counts[index], total, 3) <= SIGNIFICANCE / HABITS_SOUGHT
    })
}

#[cfg(test)]
mod tests;
