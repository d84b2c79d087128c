//! What the player has chosen to learn of the world.

use super::{Deck, Kind};
use crate::rules::countries::Continent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// `None` for the whole world.
    pub continent: Option<Continent>,
    /// In the order of [`Kind::ALL`].
    pub kinds: [bool; 3],
    /// Places are described and named, and never tapped.
    pub is_in_words: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            continent: None,
            kinds: [true; 3],
            is_in_words: false,
        }
    }
}

impl Plan {
    pub fn asks(self, kind: Kind) -> bool {
        self.kinds[kind as usize]
    }

    pub fn deck(self) -> Deck {
        Deck::of_countries(|country, kind| {
            self.asks(kind)
                && self
                    .continent
                    .is_none_or(|chosen| country.continent() == chosen)
        })
    }

    pub fn with(mut self, kind: Kind, is_on: bool) -> Self {
        self.kinds[kind as usize] = is_on;
        self
    }
}
