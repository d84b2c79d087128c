//! Rock, Paper, Scissors between two people.

use super::Side;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Exchange, Throw};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Throws {
    /// Side one stands where the player does, and side two where the computer does.
    exchanges: Vec<Exchange>,
    /// The throw that waits for the other side's.
    hidden: Option<(Side, Throw)>,
}

impl Throws {
    /// The throws that a side must win.
    pub const GOAL: usize = 3;

    /// A side that has thrown can't change its throw. Returns whether it was taken.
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

    /// For storage alone.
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

    /// `None` for a tie.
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
