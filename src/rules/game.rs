//! The games, and their variants.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Hangman,
    HighLow,
    Rps,
}

impl Game {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The daily three. They are the first of [`Self::ALL`], and a new game doesn't join them.
    pub const DAILY: [Self; 3] = [Self::Hangman, Self::HighLow, Self::Rps];

    /// The games that two can play on one device.
    pub const FOR_TWO: [Self; 3] = [Self::Hangman, Self::HighLow, Self::Rps];

    /// Its name in routes, storage keys and the page's markup.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> {
        let all = Variant::VARIANTS.iter().copied();
        all.filter(move |variant| variant.game() == self)
    }
}

/// Another way to play a game. Its address, slot and statistics all use its name, so never rename
/// one that has been released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    Liar,
    Reverse,
}

impl Variant {
    pub fn game(self) -> Game {
        match self {
            Self::Liar | Self::Reverse => Game::HighLow,
        }
    }

    /// Whether its rounds are won and lost.
    pub fn has_winner(self) -> bool {
        self != Self::Reverse
    }

    pub fn key(self) -> &'static str {
        self.into()
    }
}
