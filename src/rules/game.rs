//! The games.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Game {
    Hangman,
    HighLow,
    Rps,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Hangman, Self::HighLow, Self::Rps];

    /// The daily three. They are the first of [`Self::ALL`], and a new game doesn't join them.
    pub const DAILY: [Self; 3] = [Self::Hangman, Self::HighLow, Self::Rps];

    /// Its name in routes, storage keys and the page's markup.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::HighLow => "high-low",
            Self::Rps => "rps",
        }
    }
}
