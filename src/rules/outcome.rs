//! How a round, a match or one throw ended, from the player's side.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::Tied];

    /// Its name in exports and in the page's markup.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
