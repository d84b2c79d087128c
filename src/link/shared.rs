//! What a link can carry, as bytes: a kind, a few numbers, then lines of text.

use super::envelope::{LinkError, open, seal};
use super::route::find_code;
use crate::rules::countries::Code;
use crate::rules::high_low::{Host, Puzzle, Range};
use crate::rules::words::{
    Drawing, Entry, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet, is_playable, tidy,
};

const HANGMAN: u8 = 0;
const HIGH_LOW: u8 = 1;
const WORDS: u8 = 2;

/// A host's byte is one of these, or else the index of the guess it lies about.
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
    /// Text is tidied and cut to its limit on the way.
    pub fn code(&self) -> String {
        let mut bytes = Vec::new();
        match self {
            Self::Hangman {
                answer,
                clue,
                country,
                chances,
                theirs,
            } => {
                bytes.extend_from_slice(&[HANGMAN, *chances, theirs.flags(), theirs.count]);
                write_line(&mut bytes, country.as_ref().map_or("", Code::as_str), 2);
                write_entry(&mut bytes, answer, clue);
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
                let has_balloons = set.drawing == Drawing::Balloons;
                bytes.extend_from_slice(&[WORDS, set.chances, has_balloons.into()]);
                write_line(&mut bytes, &set.title, MAX_TITLE);
                for entry in &set.entries {
                    write_entry(&mut bytes, &entry.word, &entry.clue);
                }
            }
        }
        seal(&bytes)
    }

    /// Anyone can seal a code, so a good checksum proves nothing: every field is checked.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let shared = match &open(code)?[..] {
            [HANGMAN, fields @ ..] => read_hangman(fields),
            [HIGH_LOW, fields @ ..] => read_high_low(fields),
            [WORDS, fields @ ..] => read_words(fields),
            [_, ..] => return Err(LinkError::Newer),
            [] => None,
        };
        shared.ok_or(LinkError::Altered)
    }

    /// Reads the first link in a pasted text, if it holds one.
    pub fn find(pasted: &str) -> Option<Result<Self, LinkError>> {
        find_code(pasted).map(|code| Self::read(&code))
    }
}

impl Mark {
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

fn write_entry(bytes: &mut Vec<u8>, word: &str, clue: &str) {
    write_line(bytes, word, MAX_WORD);
    write_line(bytes, clue, MAX_CLUE);
}

fn write_line(bytes: &mut Vec<u8>, text: &str, limit: usize) {
    let cut: String = tidy(text).chars().take(limit).collect();
    bytes.extend_from_slice(tidy(&cut).as_bytes());
    bytes.push(b'\n');
}

fn read_hangman(fields: &[u8]) -> Option<Shared> {
    let &[chances @ 3..=10, flags, count, ref text @ ..] = fields else {
        return None;
    };
    let (country, mut entries) = read_text(text)?;
    let Entry { word: answer, clue } = entries.pop().filter(|_| entries.is_empty())?;
    let country = if country.is_empty() {
        None
    } else {
        Some(Code::parse(&country)?)
    };
    let theirs = Mark::read(flags, count, chances)?;
    Some(Shared::Hangman {
        answer,
        clue,
        country,
        chances,
        theirs,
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

fn read_words(fields: &[u8]) -> Option<Shared> {
    let &[chances @ 3..=10, drawing @ 0..=1, ref text @ ..] = fields else {
        return None;
    };
    let drawing = if drawing == 0 {
        Drawing::Gallows
    } else {
        Drawing::Balloons
    };
    let (title, entries) = read_text(text)?;
    Some(Shared::Words(WordSet {
        title,
        chances,
        drawing,
        entries,
    }))
}

/// A first line, then a line each for the word and the clue of at least one entry.
fn read_text(mut text: &[u8]) -> Option<(String, Vec<Entry>)> {
    let first = read_line(&mut text, MAX_TITLE)?;
    let mut entries = Vec::new();
    while entries.len() < MAX_WORDS {
        let word = read_line(&mut text, MAX_WORD).filter(|word| is_playable(word))?;
        entries.push(Entry {
            word,
            clue: read_line(&mut text, MAX_CLUE)?,
        });
        if text.is_empty() {
            return Some((first, entries));
        }
    }
    None
}

fn read_line(text: &mut &[u8], limit: usize) -> Option<String> {
    let end = text.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(&text[..end]).ok()?;
    *text = &text[end + 1..];
    Some(tidy(line)).filter(|tidied| tidied == line && line.chars().count() <= limit)
}
