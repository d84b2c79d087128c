//! Which system of writing a letter belongs to.

use std::ops::RangeInclusive;

use crate::rules::letters::{is_latin_letter, is_of_another_script};

/// A script's ISO 15924 code, such as `Latn`, which a browser can turn into a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Script(pub &'static str);

const BLOCKS: [(RangeInclusive<char>, &str); 16] = [
    ('\u{370}'..='\u{3ff}', "Grek"),
    ('\u{400}'..='\u{52f}', "Cyrl"),
    ('\u{530}'..='\u{58f}', "Armn"),
    ('\u{590}'..='\u{5ff}', "Hebr"),
    ('\u{600}'..='\u{6ff}', "Arab"),
    ('\u{900}'..='\u{97f}', "Deva"),
    ('\u{980}'..='\u{9ff}', "Beng"),
    ('\u{b80}'..='\u{bff}', "Taml"),
    ('\u{e00}'..='\u{e7f}', "Thai"),
    ('\u{10a0}'..='\u{10ff}', "Geor"),
    ('\u{1200}'..='\u{139f}', "Ethi"),
    ('\u{1f00}'..='\u{1fff}', "Grek"),
    ('\u{3040}'..='\u{309f}', "Hira"),
    ('\u{30a0}'..='\u{30ff}', "Kana"),
    ('\u{3400}'..='\u{9fff}', "Hani"),
    ('\u{ac00}'..='\u{d7af}', "Hang"),
];

impl Script {
    pub const LATIN: Self = Self("Latn");
    /// Any script that is not in `BLOCKS`.
    pub const OTHER: Self = Self("Zzzz");

    /// `None` for what belongs to no script, such as a digit, a full stop or an emoji.
    pub fn of(character: char) -> Option<Self> {
        let block = BLOCKS.iter().find(|(block, _)| block.contains(&character));
        match block {
            Some(&(_, code)) => Some(Self(code)),
            None if is_latin_letter(character) => Some(Self::LATIN),
            None => is_of_another_script(character).then_some(Self::OTHER),
        }
    }

    pub fn is_playable(self) -> bool {
        matches!(self.0, "Latn" | "Grek" | "Cyrl")
    }
}
