use super::*;
use crate::rules::alphabet::Script;
use crate::rules::countries::Country;
use crate::rules::sets::{Fault, MAX_CLUE, MAX_WORD, MAX_WORDS, is_playable};

fn faults(text: &str) -> Vec<(usize, Fault)> {
    let choices = Choices {
        keeps_repeats: true,
        ..Choices::default()
    };
    let problems = read_list(text, &choices).problems(Alphabet::ENGLISH);
    problems
        .iter()
        .map(|problem| (problem.line, problem.fault))
        .collect()
}

#[test]
fn what_cannot_be_played_is_named_by_its_line() {
    let text = format!(
        "cat\n\nкот\n1984\n猫\n{}\nyak: {}\nemu",
        "a".repeat(41),
        "b".repeat(81)
    );
    let expected = [
        (3, Fault::Letter('к')),
        (4, Fault::NoLetter),
        (5, Fault::Script(Script("Hani"))),
        (6, Fault::WordTooLong),
        (7, Fault::ClueTooLong),
    ];
    assert_eq!(faults(&text), expected);
    assert_eq!(
        guessed(&text).problems(Alphabet::ENGLISH)[3].text,
        "a".repeat(30) + "…"
    );
    assert_eq!(
        faults("cat\t\"two\nlines\"\n😀"),
        [(3, Fault::Symbol('😀'))]
    );
    assert_eq!(faults("12, cat, emu"), [(1, Fault::NoLetter)]);
}

#[test]
fn a_clue_without_its_word_does_not_become_one() {
    assert_eq!(
        faults("cat\tpurrs\n\tbarks\nyak\tshaggy"),
        [(2, Fault::NoLetter)]
    );
}

#[test]
fn the_limits_are_inclusive() {
    let line = format!("{}\t{}\n", "ệ".repeat(MAX_WORD), "😀".repeat(MAX_CLUE));
    assert_eq!(faults(&line.repeat(MAX_WORDS)), []);
    assert_eq!(faults(&"cat\n".repeat(300)), [(101, Fault::TooManyWords)]);
    assert_eq!(faults(&"cat\n".repeat(100_000)), [(1, Fault::TextTooBig)]);
    assert_eq!(faults(&"?\n".repeat(5000)).len(), MAX_WORDS + 1);
}

#[test]
fn only_a_clean_word_is_playable() {
    for word in [
        "", " cat", "a  b", "a\tb", "a*", "<b>", "d’or", "e\u{301}", "12",
    ] {
        assert!(!is_playable(word, Alphabet::ENGLISH), "{word:?}");
    }
    for word in ["Apollo 11", "¿Qué tal?", "Straße", "col·legi"] {
        assert!(is_playable(word, Alphabet::ENGLISH), "{word:?}");
    }
}

#[test]
fn every_country_is_playable_and_written_plainly() {
    for country in Country::all() {
        let entry = Entry::new(country.name(), "");
        assert!(is_playable(&entry.word, Alphabet::ENGLISH));
        assert_eq!(write_list(&[entry]).0.trim_end(), country.name());
    }
}
