use super::*;
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::{Activity, Entry, Grade, Pupil, Version, WordKey, WordSet};

/// Each word may have "=" and a clue after it.
fn set(words: &str) -> WordSet {
    let entry = |text: &str| {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        Entry::new(word, clue)
    };
    WordSet::new(
        "Week 3",
        Alphabet::ENGLISH,
        words.split(' ').map(entry).collect(),
    )
}

fn version(id: u64, words: &str) -> Version {
    Version {
        id,
        keys: set(words).entries.iter().map(WordKey::of).collect(),
        ..Version::default()
    }
}

/// Its attempt is that of the time at which it is filed.
fn sheet(version: u64, filed: u64, name: &str, grades: &str) -> Sheet {
    let pupil = Pupil {
        name: name.into(),
        attempt: filed,
        grades: Grade::read_all(grades).unwrap(),
        activity: Activity::Test,
        typed: vec!["oops".into(); grades.matches(['x', 'r']).count()],
    };
    Sheet {
        version,
        pupil,
        filed,
        class: None,
        owner: None,
    }
}

fn grid(results: &SetResults) -> Vec<String> {
    let words = Vec::from_iter((0..results.words.len()).map(|place| results.word(place))).join(" ");
    let row =
        |marks: &Marks| Grade::write_all(&Vec::from_iter(marks.answers.iter().map(|it| it.0)));
    [words]
        .into_iter()
        .chain(results.marks.iter().rev().map(row))
        .collect()
}

/// A set of two words, which these pupils have handed in at this time or just after.
fn week(time: u64, names: &[&str]) -> SetResults {
    let sheets = names
        .iter()
        .zip(time..)
        .map(|(name, time)| sheet(1, time, name, "0x"));
    SetResults::join(&[version(1, "cat dog")], &[], sheets.collect())
}

fn class(id: u32, roster: &str) -> Class {
    Class {
        id,
        roster: roster.into(),
        ..Class::default()
    }
}

fn book(class: &Class, sets: &[SetResults]) -> Book {
    Book::of(class, sets, &classes_of(sets, std::slice::from_ref(class)))
}

/// Each pupil, with how many results they have in each column.
fn table(book: &Book) -> Vec<String> {
    let counts =
        |line: &Line| String::from_iter(line.results.iter().map(|it| it.len().to_string()));
    let mut rows: Vec<_> = book
        .lines
        .iter()
        .map(|line| format!("{} {}", line.name, counts(line)))
        .collect();
    rows.sort();
    rows
}

#[test]
fn versions_join_word_by_word_through_a_mended_typo_a_new_order_and_a_replaced_word() {
    let (first, second) = (
        "becuase said=told friend owl=hoots",
        "friend because siad=told fox=sly",
    );
    let versions = [version(2, second), version(1, first)];
    let sheets = || vec![sheet(1, 1, "Ana", "x012"), sheet(2, 2, "Bo", "345x")];
    let joined = SetResults::join(&versions, &[(2, set(second))], sheets());
    assert_eq!(
        grid(&joined),
        ["friend because siad fox 5", "1x0-2", "345x-"]
    );
    let with_both = SetResults::join(&versions, &[(2, set(second)), (1, set(first))], sheets());
    assert_eq!(grid(&with_both)[0], "friend because siad fox owl");
}

#[test]
fn a_device_without_the_set_has_the_marks_but_no_word_and_nothing_that_was_typed() {
    let join = |sets: &[_]| {
        SetResults::join(
            &[version(1, "cat dog")],
            sets,
            vec![sheet(1, 1, "Ana", "0x")],
        )
    };
    assert_eq!(
        (grid(&join(&[])), &*join(&[]).marks[0].answers[1].1),
        (vec!["1 2".into(), "0x".into()], "")
    );
    let filled = join(&[(1, set("cat dog"))]);
    assert_eq!(
        (&*grid(&filled)[0], &*filled.marks[0].answers[1].1),
        ("cat dog", "oops")
    );
}

#[test]
fn a_word_that_was_added_after_the_last_hand_in_has_no_column() {
    let joined = SetResults::join(
        &[version(1, "cat")],
        &[(2, set("owl cat"))],
        vec![sheet(1, 1, "Ana", "x")],
    );
    assert_eq!(grid(&joined), ["cat", "x"]);
}

#[test]
fn one_attempt_is_one_row_under_its_latest_name_and_at_its_furthest() {
    let again = |filed, name, grades| {
        let mut sheet = sheet(1, filed, name, grades);
        sheet.pupil.attempt = 7;
        sheet
    };
    let kept = |sheets| Vec::from_iter(latest(sheets).into_iter().map(|sheet| sheet.filed));
    assert_eq!(
        kept(vec![again(1, "Ana", "0x"), again(2, "Ana G", "0x")]),
        [2]
    );
    assert_eq!(
        kept(vec![
            again(1, "Ana", "0r"),
            again(2, "Ana", "0x"),
            again(3, "Ana", "0-")
        ]),
        [1]
    );
    assert_eq!(
        latest(vec![sheet(1, 0, "Ana", "0x"), sheet(1, 0, "Bo", "0x")]).len(),
        2
    );
}

#[test]
fn the_hardest_words_are_those_that_most_missed_at_first_in_any_set() {
    let results_of = |activity, words, grades: &[&str]| {
        let sheets = grades.iter().zip(1..).map(|(grades, time)| {
            let mut sheet = sheet(1, time, &format!("Pupil {time}"), grades);
            sheet.pupil.activity = activity;
            sheet
        });
        SetResults::join(&[version(1, words)], &[(1, set(words))], sheets.collect())
    };
    let results = |words, grades: &[&str]| results_of(Activity::Hangman, words, grades);
    let listed = |sets: &[SetResults]| {
        Vec::from_iter(
            hardest(sets, &[])
                .iter()
                .map(|it| sets[it.set].word(it.place)),
        )
    };
    let first = results("ant bee cat dog", &["0xxx", "4xr0", "41x-"]);
    assert_eq!(listed(std::slice::from_ref(&first)), ["cat", "bee"]);
    assert_eq!(
        listed(&[first, results("cat elk", &["xx"; 4])]),
        ["cat", "elk"]
    );
    assert_eq!(listed(&[results("ant bee", &["30"])]), [""; 0]);
    let hinted = results_of(Activity::Practise, "ant bee", &["30"]);
    assert_eq!(listed(&[hinted]), ["ant"]);
}

#[test]
fn a_pupil_with_several_results_counts_once_and_has_missed_what_any_of_them_did() {
    let classes = [class(0, ""), class(1, "García, Ana\nBen"), class(2, "")];
    let put_in = |class, sheet| Sheet {
        class: Some(class),
        ..sheet
    };
    let sheets = vec![
        sheet(1, 1, "Ana", "x0"),
        sheet(1, 2, "ana g", "xx"),
        put_in(1, sheet(1, 3, "Ana", "x0")),
        put_in(2, sheet(1, 4, "Ana", "00")),
        sheet(1, 5, "Ben", "0x"),
        sheet(1, 6, "Cem", "-x"),
        sheet(1, 7, "Dev", "0-"),
    ];
    let results = SetResults::join(&[version(1, "ant bee")], &[], sheets);
    assert_eq!(pupil_count(&results, &classes), 5);
    let bee = HardWord {
        set: 0,
        place: 1,
        missed: 3,
        asked: 4,
    };
    assert_eq!(hardest(&[results], &classes), [bee]);
}

#[test]
fn a_roster_s_heading_and_dates_are_left_out() {
    let roster =
        "No.\tSurname\tFirst name\tBorn\n1\tGarcía\tAna\t03/04/2016\n2\tKaya\tBen\t2016-05-09";
    assert_eq!(class(0, roster).pupils(), ["García Ana", "Kaya Ben"]);
    assert_eq!(
        class(0, "Ana\nBen 1\nBen 2").pupils(),
        ["Ana", "Ben 1", "Ben 2"]
    );
}

#[test]
fn a_roster_is_read_as_teachers_paste_it() {
    for roster in [
        "Ana García\nBo Li\r\n\r\nZoë",
        "1. Ana García\n2. Bo Li\n3. Zoë\n",
        "Ana García, Bo Li, Zoë",
        "1\tAna\tGarcía\tana@school.example\n2\tBo\tLi\tbo@school.example\n3\tZoë",
        "• Ana García\n• Bo Li\n• Zoë\n• Zoë",
    ] {
        assert_eq!(
            class(0, roster).pupils(),
            ["Ana García", "Bo Li", "Zoë"],
            "{roster}"
        );
    }
    assert_eq!(
        class(0, "\"García, Ana\"\nLi, Bo").pupils(),
        ["García, Ana", "Li, Bo"]
    );
}

#[test]
fn a_name_goes_to_the_one_pupil_that_it_fits_and_the_others_are_seen_to_be_missing() {
    let class = class(0, "García, Ana\nAna Meyer\nBo Li\nZoë Adams\nCy Young");
    let book = book(
        &class,
        &[
            week(10, &["ana g.", "BO", "zoe"]),
            week(20, &["Ana", "Bo Li", "Bo"]),
        ],
    );
    assert_eq!(
        table(&book),
        [
            "Ana 01",
            "Ana Meyer 00",
            "Bo Li 12",
            "Cy Young 00",
            "García, Ana 10",
            "Zoë Adams 10"
        ]
    );
    assert_eq!(Vec::from_iter(book.missing(0)), ["Ana Meyer", "Cy Young"]);
    assert_eq!(
        book.near_names(&class),
        [("Ana", "García, Ana"), ("Ana", "Ana Meyer")]
    );
}

#[test]
fn near_names_are_offered_until_they_are_merged_or_told_apart() {
    let sets = [
        week(10, &["Mohamed", "Ana G", "Tim", "Sam 1"]),
        week(20, &["Mohammed", "Ana M", "Tom", "Sam 2"]),
    ];
    let mut class = class(0, "");
    assert_eq!(
        book(&class, &sets).near_names(&class),
        [("Tim", "Tom"), ("Mohamed", "Mohammed")]
    );
    class.merged.push(("Mohamed".into(), "Mohammed".into()));
    class.apart.push(("Tim".into(), "Tom".into()));
    let book = book(&class, &sets);
    assert!(book.near_names(&class).is_empty() && table(&book).contains(&"Mohammed 11".into()));
}

#[test]
fn a_result_joins_the_class_it_was_put_in_or_else_the_one_that_lists_its_pupil() {
    let classes = [class(0, ""), class(1, "Ana\nBo"), class(2, "Ana\nCy\nDi")];
    let mut sets = [
        week(10, &["Di", "Cy", "Ana", "Eve"]),
        week(20, &["Ana", "Bo"]),
    ];
    assert_eq!(classes_of(&sets, &classes), [vec![0, 2, 2, 2], vec![1, 1]]);
    (sets[0].marks[0].sheet.class, sets[0].marks[1].sheet.class) = (Some(1), Some(9));
    assert_eq!(classes_of(&sets, &classes)[0], [1, 2, 2, 2]);
}

#[test]
fn a_term_leaves_out_earlier_sets_and_pupils_who_have_gone() {
    let book = book(
        &class(0, ""),
        &[week(20, &["Bo"]), week(10, &["Ana", "Bo"])],
    );
    assert_eq!(table(&book), ["Ana 10", "Bo 11"]);
    assert_eq!(table(&book.since(20)), ["Bo 1"]);
}

#[test]
fn a_file_has_no_formula_whichever_separator_its_reader_expects() {
    let texts = ["=1+1;@A\"b", "año, -ful", "007", "a,\"=2"].map(|text| Cell::Text(text.into()));
    assert_eq!(
        csv(&[texts.into(), vec![Cell::Number(3), Cell::Empty]], ";"),
        "\u{feff}\"'=1+1;'@A\"\"b\";\"año,' -ful\";\"'007\";\"a,'\"\"=2\"\r\n3;\r\n"
    );
}
