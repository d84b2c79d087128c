//! A match across the three games: its score, whose turn it is to set, and each game's round.

use super::{Side, Throws};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::rules::{hangman, high_low};

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Hangman(hangman::Round),
    HighLow(high_low::Round),
    Throws(Throws),
}

impl Play {
    pub fn game(&self) -> Game {
        match self {
            Self::Hangman(_) => Game::Hangman,
            Self::HighLow(_) => Game::HighLow,
            Self::Throws(_) => Game::Rps,
        }
    }
}

/// A round, and who began it.
#[derive(Clone, Debug, PartialEq)]
pub struct PartyRound {
    /// Who hid the secret, or throws first.
    pub setter: Side,
    /// The players are handing the device over.
    pub is_passing: bool,
    pub play: Play,
}

impl PartyRound {
    /// The guesser wins a round by solving it, and otherwise the setter wins.
    pub fn winner(&self) -> Option<Side> {
        let outcome = match &self.play {
            Play::Hangman(round) => round.outcome()?,
            Play::HighLow(round) => round.outcome()?,
            Play::Throws(throws) => return throws.winner(),
        };
        Some(if outcome == Outcome::Won {
            self.setter.other()
        } else {
            self.setter
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// The rounds that each side has won.
    pub score: [u32; 2],
    /// Who begins the next round, of any game.
    pub setter: Side,
    /// At most one of each game, so that leaving a round for another game loses nothing.
    pub bouts: Vec<PartyRound>,
}

impl Series {
    pub fn bout(&self, game: Game) -> Option<&PartyRound> {
        self.bouts.iter().find(|bout| bout.play.game() == game)
    }

    /// Starts a round, unless that game already has one.
    pub fn begin(&mut self, play: Play) {
        if self.bout(play.game()).is_none() {
            let is_passing = play.game() != Game::Rps;
            self.bouts.push(PartyRound {
                setter: self.setter,
                is_passing,
                play,
            });
        }
    }

    /// Changes a round that is under way. If that ends it, its winner scores and the roles swap.
    pub fn change(&mut self, game: Game, change: impl FnOnce(&mut PartyRound)) {
        let mut bouts = self.bouts.iter_mut();
        if let Some(bout) = bouts.find(|bout| bout.play.game() == game && bout.winner().is_none()) {
            change(bout);
            if let Some(winner) = bout.winner() {
                self.score[winner.place()] = self.score[winner.place()].saturating_add(1);
                self.setter = bout.setter.other();
            }
        }
    }

    pub fn clear(&mut self, game: Game) {
        self.bouts.retain(|bout| bout.play.game() != game);
    }
}
