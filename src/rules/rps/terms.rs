//! Whom a match is against, and how long it lasts.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    /// Picks each throw at random, with equal chances.
    Random,
    /// Sees the player's throw, and beats it.
    Cheater,
    /// Learns the player's habits.
    MindReader,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Random, Self::Cheater, Self::MindReader];

    /// Its name in saves and in the page's markup.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn usual_length(self) -> Length {
        match self {
            Self::Random | Self::Cheater => Length::SINGLE,
            Self::MindReader => Length::Throws(30),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// Until one side has won this many throws.
    FirstTo(u8),
    /// This many throws, ties included.
    Throws(u8),
}

impl Length {
    pub const SINGLE: Self = Self::Throws(1);
    pub const DAILY: Self = Self::Throws(20);
}
