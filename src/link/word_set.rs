//! A set of words, as the fields of a payload.

use super::envelope::{LinkError, Version};
use super::lines::{
    MAX_LANGUAGE, read_country, read_entry, read_line, write_country, write_entry, write_line,
};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Country;
use crate::rules::hangman::Chances;
use crate::rules::sets::{Activity, Drawing, MAX_TITLE, MAX_WORDS, WordSet};

const BALLOONS: u8 = 1;
const SHUFFLED: u8 = 2;
const PRACTISE: u8 = 4;
const TEST: u8 = 8;
const ANY_ACCENTS: u8 = 16;
const FAMILY: u8 = 32;

/// Writes the fields as version 2 has them. Version 1 is only ever read.
pub fn write(bytes: &mut Vec<u8>, set: &WordSet) {
    let flag = |flag: u8, is_set: bool| flag * u8::from(is_set);
    let flags = flag(BALLOONS, set.drawing == Drawing::Balloons)
        | flag(SHUFFLED, set.is_shuffled)
        | flag(PRACTISE, set.activity == Activity::Practise)
        | flag(TEST, set.activity == Activity::Test)
        | flag(ANY_ACCENTS, !set.accents_count)
        | flag(FAMILY, set.family.is_some());
    bytes.extend_from_slice(&[set.chances.count(), flags]);
    if let Some(family) = set.family {
        bytes.extend_from_slice(&family.to_le_bytes());
    }
    write_line(bytes, set.alphabet.language(), MAX_LANGUAGE);
    write_line(bytes, &set.title, MAX_TITLE);
    for entry in &set.entries {
        write_entry(bytes, &entry.word, &entry.clue);
        write_country(bytes, entry.country);
    }
}

pub fn read(version: Version, fields: &[u8]) -> Result<WordSet, LinkError> {
    let (&[chances, flags], mut text) = fields.split_first_chunk().ok_or(LinkError::Altered)?;
    let mut family = None;
    let alphabet = match version {
        Version::Plain if flags > BALLOONS => return Err(LinkError::Altered),
        Version::Plain => Alphabet::ENGLISH,
        Version::Deflated if flags >= 2 * FAMILY => return Err(LinkError::Newer),
        Version::Deflated => {
            if flags & FAMILY != 0 {
                let (&bytes, rest) = text.split_first_chunk().ok_or(LinkError::Altered)?;
                (family, text) = (Some(u64::from_le_bytes(bytes)), rest);
            }
            let language = read_line(&mut text, MAX_LANGUAGE).ok_or(LinkError::Altered)?;
            Alphabet::of(&language).ok_or(LinkError::Newer)?
        }
    };
    Ok(WordSet {
        family,
        activity: match flags & (PRACTISE | TEST) {
            0 => Activity::Hangman,
            PRACTISE => Activity::Practise,
            TEST => Activity::Test,
            _ => return Err(LinkError::Newer),
        },
        accents_count: flags & ANY_ACCENTS == 0,
        chances: Chances::new(chances).ok_or(LinkError::Altered)?,
        drawing: match flags & BALLOONS {
            0 => Drawing::Gallows,
            _ => Drawing::Balloons,
        },
        is_shuffled: flags & SHUFFLED != 0,
        ..read_text(version, alphabet, text).ok_or(LinkError::Altered)?
    })
}

/// Reads the title and the entries, of which there must be at least one.
fn read_text(version: Version, alphabet: Alphabet, mut text: &[u8]) -> Option<WordSet> {
    let mut set = WordSet::new(&read_line(&mut text, MAX_TITLE)?, alphabet, Vec::new());
    while set.entries.len() < MAX_WORDS {
        let mut entry = read_entry(&mut text, alphabet)?;
        entry.country = match version {
            Version::Plain => Country::from_name(&entry.word).map(Country::code),
            Version::Deflated => read_country(&mut text)?,
        };
        set.entries.push(entry);
        if text.is_empty() {
            return Some(set);
        }
    }
    None
}
