//! A pupil's results, as a code.

use super::code::Link;
use super::envelope::{self, LinkError, open};
use super::kind::{self, HAND_IN, HAND_IN_WITH_WORDS};
use super::lines::{read_line, write_line};
use super::packing::{inflate, pack};
use crate::rules::sets::text::is_blank;
use crate::rules::sets::{
    Activity, Grade, HandIn, MAX_NAME, MAX_TITLE, MAX_TYPED, MAX_WORD, MAX_WORDS, Pupil, Version,
    WordKey,
};

/// What a hand-in says of the set that this link holds.
pub fn version_of(link: &Link) -> Version {
    let entries = link.word_set().into_iter().flat_map(|set| &set.entries);
    Version {
        id: link.id,
        family: link.family(),
        title: link
            .word_set()
            .map(|set| set.title.clone())
            .unwrap_or_default(),
        keys: entries.map(WordKey::of).collect(),
        words: Vec::new(),
    }
}

/// Makes the code. It has a key for each word, and never the words.
pub fn code(HandIn { set, pupil }: &HandIn) -> String {
    let activity = match pupil.activity {
        Activity::Hangman => 0,
        Activity::Practise => 1,
        Activity::Test => 2,
    };
    let mut bytes = vec![HAND_IN, activity];
    bytes.extend(
        [set.family, set.id, pupil.attempt]
            .map(u64::to_le_bytes)
            .concat(),
    );
    write_line(&mut bytes, &Grade::write_all(&pupil.grades), MAX_WORDS);
    write_line(&mut bytes, &pupil.name, MAX_NAME);
    write_line(&mut bytes, &set.title, MAX_TITLE);
    for typed in &pupil.typed {
        write_line(&mut bytes, typed, MAX_TYPED);
    }
    bytes.extend(set.keys.iter().flat_map(|key| key.0));
    pack(&bytes)
}

pub fn read(code: &str) -> Result<HandIn, LinkError> {
    let (envelope::Version::Deflated, sealed) = open(code)? else {
        return Err(LinkError::Altered);
    };
    match &inflate(&sealed)?[..] {
        [HAND_IN, 0, fields @ ..] => read_with_keys(Activity::Hangman, fields),
        [HAND_IN, 1, fields @ ..] => read_with_keys(Activity::Practise, fields),
        [HAND_IN, 2, fields @ ..] => read_with_keys(Activity::Test, fields),
        [HAND_IN, _, ..] => return Err(LinkError::Newer),
        [HAND_IN_WITH_WORDS, fields @ ..] => read_with_words(fields),
        [other, ..] if !kind::is_known(*other) => return Err(LinkError::Newer),
        _ => None,
    }
    .ok_or(LinkError::Altered)
}

fn read_with_keys(activity: Activity, fields: &[u8]) -> Option<HandIn> {
    let (&family, mut rest) = fields.split_first_chunk()?;
    let HandIn { mut set, mut pupil } = read_start(&mut rest)?;
    (set.family, pupil.activity) = (u64::from_le_bytes(family), activity);
    if activity != Activity::Hangman {
        let misses = pupil.grades.iter().filter(|grade| grade.is_miss());
        pupil.typed = misses
            .map(|_| read_line(&mut rest, MAX_TYPED))
            .collect::<Option<_>>()?;
    }
    let (keys, []) = rest.as_chunks() else {
        return None;
    };
    set.keys = keys.iter().copied().map(WordKey).collect();
    (keys.len() == pupil.grades.len() && !is_blank(&pupil.name)).then_some(HandIn { set, pupil })
}

/// A long set's words were left out.
fn read_with_words(mut fields: &[u8]) -> Option<HandIn> {
    let mut hand_in = read_start(&mut fields)?;
    if !fields.is_empty() {
        let words = hand_in
            .pupil
            .grades
            .iter()
            .map(|_| read_line(&mut fields, MAX_WORD));
        hand_in.set.words = words.collect::<Option<_>>()?;
    }
    fields.is_empty().then_some(hand_in)
}

/// Takes off the fields that both kinds have.
fn read_start(fields: &mut &[u8]) -> Option<HandIn> {
    let (&id, rest) = fields.split_first_chunk()?;
    let (&attempt, text) = rest.split_first_chunk()?;
    let (id, attempt) = (u64::from_le_bytes(id), u64::from_le_bytes(attempt));
    *fields = text;
    let grades = Grade::read_all(&read_line(fields, MAX_WORDS)?)?;
    let name = read_line(fields, MAX_NAME).filter(|name| !name.is_empty())?;
    let title = read_line(fields, MAX_TITLE)?;
    Some(HandIn {
        set: Version {
            id,
            family: id,
            title,
            ..Version::default()
        },
        pupil: Pupil {
            name,
            attempt,
            grades,
            activity: Activity::Hangman,
            typed: Vec::new(),
        },
    })
}
