//! One of the two players or teams.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    One,
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Its index, 0 or 1, in a pair of scores or names.
    pub fn place(self) -> usize {
        self as usize
    }

    /// 1 or 2, as players and storage say it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.number() == number)
    }
}
