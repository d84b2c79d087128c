//! How a list is laid out.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
    Bar,
    /// The first colon, dash, arrow or equals sign, or else brackets at the end.
    Mark,
    /// Any hyphen or slash, even within a word.
    Hyphen,
    /// Two spaces or more.
    Gap,
    Space,
    #[default]
    Nothing,
}

impl Separator {
    pub(super) fn character(self) -> Option<char> {
        match self {
            Self::Tab => Some('\t'),
            Self::Comma => Some(','),
            Self::Semicolon => Some(';'),
            Self::Bar => Some('|'),
            _ => None,
        }
    }

    /// Whether it is also ordinary punctuation, which a clue may contain.
    pub(super) fn is_punctuation(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon)
    }
}

/// Columns are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum WordsIn {
    Column(usize),
    #[default]
    EveryCell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CluesIn {
    Column(usize),
    /// All that follows the word, separators included.
    RestOfRow,
    #[default]
    Nowhere,
}

/// What the lines with only one cell are.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LoneLines {
    #[default]
    Words,
    /// More of the clue above. In a list with no separator, that is every second line.
    Clues,
    Headings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub separator: Separator,
    /// How many rows at the top are not played.
    pub headings: usize,
    pub words: WordsIn,
    pub clues: CluesIn,
    pub lone_lines: LoneLines,
    /// Whether numbers, bullets and notes stay as part of the words.
    pub keeps_markers: bool,
}

/// The parts of a layout that the author has chosen. Those that are `None` are guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub headings: Option<usize>,
    pub words: Option<WordsIn>,
    pub clues: Option<CluesIn>,
    pub lone_lines: Option<LoneLines>,
    pub keeps_markers: Option<bool>,
    pub keeps_repeats: bool,
    /// The list is from an earlier release, and must give the words that it gave then: a line with
    /// no clue is a word, only notes on grammar leave their words, and HTML may stay. Never stored.
    pub is_old: bool,
}

/// One of the [`Choices`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Separator(Separator),
    Headings(usize),
    Words(WordsIn),
    Clues(CluesIn),
    LoneLines(LoneLines),
    KeepsMarkers(bool),
    KeepsRepeats(bool),
}

impl Choices {
    /// The choices that depended on this one go back to being guessed.
    pub fn with(mut self, choice: Choice) -> Self {
        match choice {
            Choice::Separator(it) => {
                (self.separator, self.words, self.clues) = (Some(it), None, None);
                self.lone_lines = None;
            }
            Choice::Headings(it) => self.headings = Some(it),
            Choice::Words(it) => (self.words, self.clues) = (Some(it), None),
            Choice::Clues(it) => self.clues = Some(it),
            Choice::LoneLines(it) => self.lone_lines = Some(it),
            Choice::KeepsMarkers(it) => self.keeps_markers = Some(it),
            Choice::KeepsRepeats(it) => self.keeps_repeats = it,
        }
        self
    }
}
