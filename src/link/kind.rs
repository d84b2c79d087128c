//! A payload's first byte says what it holds. An unknown kind means that a later release made it.

pub const HANGMAN: u8 = 0;
pub const HIGH_LOW: u8 = 1;
pub const WORDS: u8 = 2;
pub const HAND_IN: u8 = 3;
/// Followed by a round's id, the sender's signature, and a `HANGMAN` or `HIGH_LOW` payload.
pub const CHALLENGE: u8 = 4;
pub const FRIEND: u8 = 5;
/// Like `HAND_IN`, with what was typed for each word.
pub const PRACTICE_HAND_IN: u8 = 6;
pub const TEST_HAND_IN: u8 = 7;

pub fn is_known(kind: u8) -> bool {
    kind <= TEST_HAND_IN
}
