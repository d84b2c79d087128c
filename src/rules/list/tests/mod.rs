mod faults;
mod guesses;
mod plain;
mod properties;

use super::*;
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::Entry;

fn guessed(text: &str) -> List {
    read_list(text, &Choices::default())
}

/// The entries as `word=clue|word`.
fn shown(list: &List) -> String {
    let show = |item: &Item| match &item.entry {
        Entry { word, clue, .. } if clue.is_empty() => word.clone(),
        Entry { word, clue, .. } => format!("{word}={clue}"),
    };
    list.items.iter().map(show).collect::<Vec<_>>().join("|")
}

/// Likewise, for a text that has no problems.
#[track_caller]
fn read(text: &str) -> String {
    let list = guessed(text);
    assert_eq!(list.problems(Alphabet::ENGLISH), [], "{text:?}");
    shown(&list)
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(read(text), expected, "{text:?}");
    }
}
