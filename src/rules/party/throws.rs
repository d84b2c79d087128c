//! Rock, Paper, Scissors between two people.

use super::Side;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Exchange, Throw};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Throws {
    /// Side one's throw is stored as `player`, and side two's as `computer`.
    exchanges: Vec<Exchange>,
    /// The throw that waits for the other side's.
    hidden: Option<(Side, Throw)>,
}

impl Throws {
    /// The throws that a side must win.
    pub const GOAL: usize = 3;

    /// Takes a side's throw, and returns whether it was accepted. A throw can't be changed.
    pub fn throw(&mut self, side: Side, throw: Throw) -> bool {
        if self.winner().is_some() || self.thrown_by() == Some(side) {
            return false;
        }
        match self.hidden.take() {
            None => self.hidden = Some((side, throw)),
            Some((Side::One, player)) => self.exchanges.push(Exchange {
                player,
                computer: throw,
            }),
            Some((Side::Two, computer)) => self.exchanges.push(Exchange {
                player: throw,
                computer,
            }),
        }
        true
    }

    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    /// The throw that waits for the other side's. It is for saving, and must not be shown.
    pub fn hidden(&self) -> Option<(Side, Throw)> {
        self.hidden
    }

    /// The side that waits for the other.
    pub fn thrown_by(&self) -> Option<Side> {
        self.hidden.map(|(side, _)| side)
    }

    pub fn wins(&self, side: Side) -> usize {
        let won = self
            .exchanges
            .iter()
            .filter(|&&exchange| Self::taker(exchange) == Some(side));
        won.count()
    }

    /// The side that won an exchange, or `None` for a tie.
    pub fn taker(exchange: Exchange) -> Option<Side> {
        match exchange.outcome() {
            Outcome::Won => Some(Side::One),
            Outcome::Lost => Some(Side::Two),
            Outcome::Tied => None,
        }
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins(side) >= Self::GOAL)
    }
}
