//! How a list is laid out.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
    Bar,
    /// The first colon, dash, arrow or equals sign, or else brackets at the end.
    Mark,
    /// Any hyphen or slash, even within a word. It is never guessed: the author must choose it.
    Hyphen,
    /// Two spaces or more.
    Gap,
    /// A single space. It is never guessed either.
    Space,
    #[default]
    Nothing,
}

impl Separator {
    pub const ALL: [Self; 9] = [
        Self::Tab,
        Self::Comma,
        Self::Semicolon,
        Self::Bar,
        Self::Mark,
        Self::Hyphen,
        Self::Gap,
        Self::Space,
        Self::Nothing,
    ];

    pub(super) fn character(self) -> Option<char> {
        match self {
            Self::Tab => Some('\t'),
            Self::Comma => Some(','),
            Self::Semicolon => Some(';'),
            Self::Bar => Some('|'),
            Self::Mark | Self::Hyphen | Self::Gap | Self::Space | Self::Nothing => None,
        }
    }

    /// Whether it is also ordinary punctuation, which a clue may contain.
    pub(super) fn is_punctuation(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon)
    }
}

/// Columns are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WordsIn {
    Column(usize),
    #[default]
    EveryCell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CluesIn {
    Column(usize),
    /// All that follows the word, separators included.
    RestOfRow,
    #[default]
    Nowhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub separator: Separator,
    /// How many rows at the top are not played.
    pub headings: usize,
    pub words: WordsIn,
    pub clues: CluesIn,
    /// Whether numbers and bullets stay as part of the words.
    pub keeps_markers: bool,
    pub keeps_repeats: bool,
}

/// The parts of a layout that the author has chosen. Those that are `None` are guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub headings: Option<usize>,
    pub words: Option<WordsIn>,
    pub clues: Option<CluesIn>,
    pub keeps_markers: Option<bool>,
    pub keeps_repeats: bool,
}

impl From<Layout> for Choices {
    fn from(layout: Layout) -> Self {
        Self {
            separator: Some(layout.separator),
            headings: Some(layout.headings),
            words: Some(layout.words),
            clues: Some(layout.clues),
            keeps_markers: Some(layout.keeps_markers),
            keeps_repeats: layout.keeps_repeats,
        }
    }
}
