//! What a link can carry, as bytes: a kind, a few numbers, then lines of text.

use std::cmp::Reverse;

use super::kind::{HANGMAN, HIGH_LOW, WORDS};
use super::lines::{MAX_LANGUAGE, read_country, read_line, write_country, write_entry, write_line};
use super::word_set;
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::high_low::{Host, Puzzle, Range};
use crate::rules::sets::{MAX_CLUE, MAX_WORD, WordSet, is_playable};

/// The byte for High/Low's host is one of these two, or the index of the guess that it lies about.
const HONEST: u8 = 255;
const NEVER_LIES: u8 = 254;

/// How the sender did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub won: bool,
    /// Misses in Hangman, guesses in High/Low.
    pub count: u8,
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Hangman {
        answer: String,
        clue: String,
        country: Option<Code>,
        alphabet: Alphabet,
        chances: u8,
        theirs: Mark,
    },
    HighLow {
        puzzle: Puzzle,
        theirs: Mark,
    },
    Words(WordSet),
}

impl Shared {
    /// The same challenge, with another player's result.
    pub fn answered(&self, mark: Mark) -> Self {
        let mut reply = self.clone();
        if let Self::Hangman { theirs, .. } | Self::HighLow { theirs, .. } = &mut reply {
            *theirs = mark;
        }
        reply
    }

    pub(super) fn payload(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        match self {
            Self::Hangman {
                answer,
                clue,
                country,
                alphabet,
                chances,
                theirs,
            } => {
                bytes.extend_from_slice(&[HANGMAN, *chances, theirs.flags(), theirs.count]);
                write_country(&mut bytes, *country);
                write_entry(&mut bytes, answer, clue);
                if *alphabet != Alphabet::ENGLISH {
                    write_line(&mut bytes, alphabet.language(), MAX_LANGUAGE);
                }
            }
            Self::HighLow { puzzle, theirs } => {
                let [max_low, max_high] = puzzle.range().max().to_le_bytes();
                let [low, high] = puzzle.secret().to_le_bytes();
                let host = match puzzle.host() {
                    Host::Honest => HONEST,
                    Host::Liar { lie_at } => lie_at.unwrap_or(NEVER_LIES),
                };
                bytes.extend_from_slice(&[HIGH_LOW, host, theirs.flags(), theirs.count]);
                bytes.extend_from_slice(&[max_low, max_high, low, high]);
            }
            Self::Words(set) => {
                bytes.push(WORDS);
                word_set::write(&mut bytes, set);
            }
        }
        bytes
    }
}

impl Mark {
    /// Greater is better: a win, then one without help, then fewer misses or guesses.
    pub fn rank(self) -> impl Ord {
        self.won.then_some((!self.helped, Reverse(self.count)))
    }

    fn flags(self) -> u8 {
        u8::from(self.won) | u8::from(self.helped) << 1
    }

    fn read(flags: u8, count: u8, chances: u8) -> Option<Self> {
        let mark = Self {
            won: flags & 1 != 0,
            count,
            helped: flags & 2 != 0,
        };
        (mark.flags() == flags && count <= chances).then_some(mark)
    }
}

/// Reads a `HANGMAN` or `HIGH_LOW` payload.
pub(super) fn read_puzzle(payload: &[u8]) -> Option<Shared> {
    match payload {
        [HANGMAN, fields @ ..] => read_hangman(fields),
        [HIGH_LOW, fields @ ..] => read_high_low(fields),
        _ => None,
    }
}

fn read_hangman(fields: &[u8]) -> Option<Shared> {
    let (&[chances @ 3..=10, flags, count], mut text) = fields.split_first_chunk()? else {
        return None;
    };
    let country = read_country(&mut text)?;
    let (word, clue) = (
        read_line(&mut text, MAX_WORD)?,
        read_line(&mut text, MAX_CLUE)?,
    );
    let alphabet = match text {
        [] => Alphabet::ENGLISH,
        _ => Alphabet::of(&read_line(&mut text, MAX_LANGUAGE)?)
            .filter(|&named| named != Alphabet::ENGLISH)?,
    };
    (text.is_empty() && is_playable(&word, alphabet)).then_some(Shared::Hangman {
        alphabet,
        answer: word,
        clue,
        country,
        chances,
        theirs: Mark::read(flags, count, chances)?,
    })
}

fn read_high_low(fields: &[u8]) -> Option<Shared> {
    let &[host, flags, count, max_low, max_high, low, high] = fields else {
        return None;
    };
    let max = u16::from_le_bytes([max_low, max_high]);
    let range = Range::ALL.into_iter().find(|&range| range.max() == max)?;
    let host = match host {
        HONEST => Host::Honest,
        NEVER_LIES => Host::Liar { lie_at: None },
        index => Host::Liar {
            lie_at: Some(index),
        },
    };
    let puzzle = Puzzle::new(range, u16::from_le_bytes([low, high]), host)?;
    let theirs = Mark::read(flags, count, puzzle.chances())?;
    (count > 0 || !theirs.won).then_some(Shared::HighLow { puzzle, theirs })
}
