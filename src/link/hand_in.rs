//! A pupil's results, as a code.

use super::envelope::{LinkError, Version, open};
use super::kind::{self, HAND_IN, PRACTICE_HAND_IN, TEST_HAND_IN};
use super::lines::{read_line, write_line};
use super::packing::{inflate, pack};
use crate::rules::sets::{
    Activity, Grade, HandIn, MAX_NAME, MAX_TITLE, MAX_TYPED, MAX_WORD, MAX_WORDS, Pupil,
};

/// In characters. With the address before it, such a code fits the common limit of 2,000.
const LONGEST_WITH_WORDS: usize = 1_800;

/// Makes the code. The set's words are left out if they would make it too long to send.
pub fn code(
    HandIn {
        set,
        title,
        words,
        pupil,
    }: &HandIn,
) -> String {
    let mut bytes = vec![match pupil.activity {
        Activity::Hangman => HAND_IN,
        Activity::Practise => PRACTICE_HAND_IN,
        Activity::Test => TEST_HAND_IN,
    }];
    bytes.extend(set.to_le_bytes());
    bytes.extend(pupil.attempt.to_le_bytes());
    write_line(&mut bytes, &Grade::write_all(&pupil.grades), MAX_WORDS);
    write_line(&mut bytes, &pupil.name, MAX_NAME);
    write_line(&mut bytes, title, MAX_TITLE);
    for typed in &pupil.typed {
        write_line(&mut bytes, typed, MAX_TYPED);
    }
    let without_words = bytes.len();
    for word in words {
        write_line(&mut bytes, word, MAX_WORD);
    }
    match pack(&bytes) {
        code if code.len() <= LONGEST_WITH_WORDS => code,
        _ => pack(&bytes[..without_words]),
    }
}

pub fn read(code: &str) -> Result<HandIn, LinkError> {
    let (Version::Deflated, sealed) = open(code)? else {
        return Err(LinkError::Altered);
    };
    let payload = inflate(&sealed)?;
    let (activity, fields) = match &payload[..] {
        [HAND_IN, fields @ ..] => (Activity::Hangman, fields),
        [PRACTICE_HAND_IN, fields @ ..] => (Activity::Practise, fields),
        [TEST_HAND_IN, fields @ ..] => (Activity::Test, fields),
        [other, ..] if !kind::is_known(*other) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Altered),
    };
    read_fields(activity, fields).ok_or(LinkError::Altered)
}

fn read_fields(activity: Activity, fields: &[u8]) -> Option<HandIn> {
    let (&set, rest) = fields.split_first_chunk()?;
    let (&attempt, mut text) = rest.split_first_chunk()?;
    let grades = Grade::read_all(&read_line(&mut text, MAX_WORDS)?)?;
    let name = read_line(&mut text, MAX_NAME).filter(|name| !name.is_empty())?;
    let title = read_line(&mut text, MAX_TITLE)?;
    let count = if activity == Activity::Hangman {
        0
    } else {
        grades.len()
    };
    let typed = (0..count).map(|_| read_line(&mut text, MAX_TYPED));
    let typed = typed.collect::<Option<_>>()?;
    let count = if text.is_empty() { 0 } else { grades.len() };
    let words = (0..count).map(|_| read_line(&mut text, MAX_WORD));
    let words = words.collect::<Option<_>>()?;
    text.is_empty().then_some(HandIn {
        set: u64::from_le_bytes(set),
        title,
        words,
        pupil: Pupil {
            name,
            attempt: u64::from_le_bytes(attempt),
            grades,
            activity,
            typed,
        },
    })
}
