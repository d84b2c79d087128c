//! Where a table's rounds come from, where they are saved, and what they count for.

use std::rc::Rc;

use crate::link::{Link, Shared};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::high_low::Host;
use crate::rules::sets::WordSet;
use crate::store::{History, Mode, Record, Settings, Slot};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Free(Game),
    Liar,
    Reverse,
    Daily(Day, Game),
    Link(Rc<Link>),
    /// A link that its author tries out.
    Trial(Rc<Link>),
    /// One player sets, and the other guesses.
    Two(Game),
    /// On a set's words, or else on countries.
    Teams(Option<Rc<Link>>),
}

impl Source {
    pub fn slot(&self) -> Slot {
        match *self {
            Self::Free(game) => Slot::Free(game),
            Self::Liar => Slot::Liar,
            Self::Reverse => Slot::Reverse,
            Self::Daily(day, game) => Slot::Daily(day, game),
            Self::Link(ref link) => Slot::Link(link.id),
            Self::Trial(_) | Self::Two(_) | Self::Teams(_) => Slot::Nowhere,
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Free(game) | Self::Daily(_, game) | Self::Two(game) => *game,
            Self::Teams(_) => Game::Hangman,
            Self::Liar | Self::Reverse => Game::HighLow,
            Self::Link(link) | Self::Trial(link) => match link.shared {
                Shared::HighLow { .. } => Game::HighLow,
                Shared::Hangman { .. } | Shared::Words(_) => Game::Hangman,
            },
        }
    }

    /// What its next round counts for. `None` where the player has to choose, and for two sides.
    pub fn mode(&self, settings: &Settings) -> Option<Mode> {
        Some(match self {
            Self::Free(Game::Hangman) => Mode::Countries(settings.pool),
            Self::Free(Game::HighLow) => Mode::Classic(settings.range),
            Self::Free(Game::Rps) | Self::Two(_) | Self::Teams(_) => return None,
            Self::Liar => Mode::Liar,
            Self::Reverse => Mode::Reverse,
            Self::Daily(_, game) => Mode::Daily(*game),
            _ if self.word_set().is_some() => Mode::OwnWords,
            Self::Link(_) | Self::Trial(_) => Mode::Challenge(self.game()),
        })
    }

    /// Whether there is always another round to deal.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free(_) | Self::Liar | Self::Reverse)
    }

    /// Whether it has one round, which is never dealt again.
    pub fn is_played_once(&self) -> bool {
        match self {
            Self::Link(link) => link.word_set().is_none(),
            _ => self.day().is_some(),
        }
    }

    /// That one round, once it has ended here or on a device that was merged in. Whoever began a
    /// challenge has it under the link's own id.
    pub fn counted<'a>(&self, history: &'a History) -> Option<&'a Record> {
        match self {
            &Self::Daily(day, game) => (history.records().iter())
                .find(|record| record.day == Some(day) && record.mode == Mode::Daily(game)),
            Self::Link(link) if self.is_played_once() => (history.find(link.id))
                .filter(|record| record.mode.game() == self.game())
                .or_else(|| history.find(self.slot().fixed_id())),
            _ => None,
        }
    }

    pub fn is_liar(&self) -> bool {
        match self.shared() {
            Some(Shared::HighLow { puzzle, .. }) => puzzle.host() != Host::Honest,
            Some(Shared::Hangman { .. } | Shared::Words(_)) => false,
            None => *self == Self::Liar,
        }
    }

    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day, _) => Some(day),
            _ => None,
        }
    }

    pub fn link(&self) -> Option<&Link> {
        match self {
            Self::Link(link) | Self::Trial(link) | Self::Teams(Some(link)) => Some(link),
            _ => None,
        }
    }

    pub fn shared(&self) -> Option<&Shared> {
        self.link().map(|link| &link.shared)
    }

    pub fn word_set(&self) -> Option<&WordSet> {
        self.link()?.word_set()
    }
}
