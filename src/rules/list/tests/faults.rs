use super::*;
use crate::rules::alphabet::Script;
use crate::rules::countries::Country;
use crate::rules::sets::{Fault, MAX_CLUE, MAX_WORD, MAX_WORDS, is_playable};

fn reading(text: &str) -> Reading {
    let draft = Draft {
        words: text.into(),
        choices: Choices::default().with(Choice::KeepsRepeats(true)),
        alphabet: Some(Alphabet::ENGLISH),
        ..Draft::default()
    };
    draft.read(&[])
}

fn faults(text: &str) -> Vec<(usize, Fault)> {
    let problems = reading(text).problems.into_iter();
    problems.map(|it| (it.line, it.fault)).collect()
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
    assert_eq!(reading(&text).problems[3].text, "a".repeat(30) + "…");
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
    assert!(reading(&line.repeat(MAX_WORDS)).is_ready());
    assert!(!reading(&line.repeat(MAX_WORDS + 1)).is_ready());
    assert_eq!(faults(&"cat\n".repeat(100_000)), [(1, Fault::TextTooBig)]);
}

#[test]
fn a_long_list_divides_into_even_sets_in_its_order() {
    for (size, sizes) in [
        (101, &[51, 50][..]),
        (200, &[100, 100]),
        (250, &[84, 83, 83]),
    ] {
        let mut long = reading(&String::from_iter(
            (0..size).map(|it| format!("cat\t{it}\n")),
        ))
        .set;
        long.title = "x".repeat(60);
        let sets = long.divided();
        assert_eq!(
            Vec::from_iter(sets.iter().map(|set| set.entries.len())),
            sizes
        );
        assert!(sets.iter().flat_map(|set| &set.entries).eq(&long.entries));
        assert_eq!(
            sets[1].title,
            format!("{} 2/{}", "x".repeat(56), sizes.len())
        );
    }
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
        assert_eq!(write_list(&[entry]).trim_end(), country.name());
    }
}
