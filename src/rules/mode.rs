//! What a round counts for in the statistics, and what that is called in storage.

use std::sync::LazyLock;

use strum::{EnumDiscriminants, VariantArray};

use super::countries::Continent;
use super::game::{Game, Variant};
use super::hangman::Pool;
use super::high_low::Range;
use super::rps::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(pub(self)), derive(VariantArray))]
pub enum Mode {
    Countries(Pool),
    OwnWords,
    Classic(Range),
    Variant(Variant),
    Against(Opponent),
    Daily(Game),
    Challenge(Game),
}

const fn continent(continent: Continent) -> Mode {
    Mode::Countries(Pool::Continent(continent))
}

/// The modes that a stored line names by a letter, from `a` on. This list never changes: any other
/// mode is stored under its whole name.
const LETTERED: [Mode; 23] = [
    Mode::Countries(Pool::World),
    Mode::Countries(Pool::Populous),
    continent(Continent::Africa),
    continent(Continent::Asia),
    continent(Continent::Europe),
    continent(Continent::NorthAmerica),
    continent(Continent::SouthAmerica),
    continent(Continent::Oceania),
    Mode::Countries(Pool::Practice),
    Mode::Daily(Game::Hangman),
    Mode::Challenge(Game::Hangman),
    Mode::OwnWords,
    Mode::Classic(Range::Hundred),
    Mode::Classic(Range::Twenty),
    Mode::Classic(Range::Thousand),
    Mode::Variant(Variant::Liar),
    Mode::Variant(Variant::Reverse),
    Mode::Daily(Game::HighLow),
    Mode::Challenge(Game::HighLow),
    Mode::Against(Opponent::Random),
    Mode::Against(Opponent::Cheater),
    Mode::Against(Opponent::MindReader),
    Mode::Daily(Game::Rps),
];

static ALL: LazyLock<Vec<Mode>> = LazyLock::new(|| {
    let mut all = LETTERED.to_vec();
    for kind in Kind::VARIANTS {
        let mut add = |mode| all.extend(Some(mode).filter(|mode| !LETTERED.contains(mode)));
        match kind {
            Kind::Countries => Pool::ALL.iter().for_each(|&it| add(Mode::Countries(it))),
            Kind::OwnWords => add(Mode::OwnWords),
            Kind::Classic => Range::ALL.iter().for_each(|&it| add(Mode::Classic(it))),
            Kind::Variant => (Variant::VARIANTS.iter()).for_each(|&it| add(Mode::Variant(it))),
            Kind::Against => Opponent::ALL.iter().for_each(|&it| add(Mode::Against(it))),
            Kind::Daily => Game::DAILY.iter().for_each(|&it| add(Mode::Daily(it))),
            Kind::Challenge => Game::ALL.iter().for_each(|&it| add(Mode::Challenge(it))),
        }
    }
    all
});

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    pub fn game(self) -> Game {
        match self {
            Self::Countries(_) | Self::OwnWords => Game::Hangman,
            Self::Classic(_) => Game::HighLow,
            Self::Against(_) => Game::Rps,
            Self::Variant(variant) => variant.game(),
            Self::Daily(game) | Self::Challenge(game) => game,
        }
    }

    /// The mode whose statistics this one shares: all pools of countries count together.
    pub fn counted_as(self) -> Self {
        match self {
            Self::Countries(_) => Self::Countries(Pool::World),
            other => other,
        }
    }

    /// Whether wins make a streak. Nobody beats the Cheater, and anybody may be playing a set.
    pub fn has_streak(self) -> bool {
        match self {
            Self::Variant(variant) => variant.has_winner(),
            _ => !matches!(self, Self::Against(Opponent::Cheater) | Self::OwnWords),
        }
    }

    /// Whether its slot only ever holds one round, with no "Play again".
    pub fn is_played_once(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    /// The mode's name in saves and exports, such as `high-low-liar`.
    pub fn name(self) -> String {
        [self.game().key(), "-", self.name_in_game()].concat()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let in_game = |mode: &Self| name.strip_prefix(mode.game().key())?.strip_prefix('-');
        Self::all().find(|mode| in_game(mode) == Some(mode.name_in_game()))
    }

    fn name_in_game(self) -> &'static str {
        match self {
            Self::Countries(pool) => pool.key(),
            Self::OwnWords => "own-words",
            Self::Classic(range) => range.into(),
            Self::Variant(variant) => variant.key(),
            Self::Against(opponent) => opponent.key(),
            Self::Daily(_) => "daily",
            Self::Challenge(_) => "challenge",
        }
    }

    /// The mode's name in a record's line: its letter if it has one, or else its full name.
    pub fn short_name(self) -> String {
        let lettered = ('a'..='z').zip(LETTERED).find(|&(_, mode)| mode == self);
        lettered.map_or_else(|| self.name(), |(letter, _)| letter.into())
    }

    pub fn from_short_name(name: &[u8]) -> Option<Self> {
        match *name {
            [letter] => LETTERED
                .get(usize::from(letter.checked_sub(b'a')?))
                .copied(),
            _ => Self::from_name(str::from_utf8(name).ok()?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_comes_back_from_its_names_with_or_without_a_letter() {
        assert!(Mode::all().count() > LETTERED.len());
        for mode in Mode::all() {
            assert_eq!(Mode::from_name(&mode.name()), Some(mode));
            assert_eq!(
                Mode::from_short_name(mode.short_name().as_bytes()),
                Some(mode)
            );
        }
    }
}
