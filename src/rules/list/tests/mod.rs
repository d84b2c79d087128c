mod doubts;
mod exports;
mod faults;
mod files;
mod plain;
mod properties;
mod variants;

use super::write::{choices_for, write_list};
use super::*;
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::Entry;

fn guessed(text: &str) -> List {
    read_list(text, &Choices::default())
}

/// The entries as `word=clue|word`.
fn shown(list: &List) -> String {
    let show = |entry: &Entry| match entry.clue.as_str() {
        "" => entry.word.clone(),
        clue => format!("{}={clue}", entry.word),
    };
    list.entries().map(show).collect::<Vec<_>>().join("|")
}

/// Likewise, with the question after it if there is one.
fn read(text: &str) -> String {
    let list = guessed(text);
    match list.doubt[..] {
        [] => shown(&list),
        _ => format!("{} {:?}", shown(&list), list.doubt),
    }
}

/// Every reading that answering the questions can lead to, the likeliest first.
fn readings(text: &str, choices: Choices) -> Vec<String> {
    let list = read_list(text, &choices);
    let after = |&choice: &Choice| readings(text, choices.with(choice));
    match list.doubt[..] {
        [] => vec![shown(&list)],
        _ => list.doubt.iter().flat_map(after).collect(),
    }
}

/// Each text gives its reading at once, with no question.
#[track_caller]
fn assert_ready(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, right)| read(text) != *right);
    let wrong: Vec<_> = wrong.map(|(text, _)| (text, read(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_all_read(texts: &[&str], right: &str) {
    assert_ready(&Vec::from_iter(texts.iter().map(|&text| (text, right))));
}
