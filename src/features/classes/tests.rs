//! A class's results in storage.

use super::saved::{class, classes, count_imported, file, remove_pupils};
use crate::rules::sets::Grade::{self, Found, FoundOnRetry, Missed};
use crate::rules::sets::{Activity, Filed, HandIn, Pupil};
use crate::store::tests::*;

fn hand_in(name: &str, grades: [Grade; 2]) -> HandIn {
    HandIn {
        set: 9,
        title: "Week 3".into(),
        words: vec!["año".into(), "sol".into()],
        pupil: Pupil {
            activity: Activity::Hangman,
            typed: Vec::new(),
            name: name.into(),
            attempt: u64::MAX,
            grades: grades.into(),
        },
    }
}

#[test]
fn a_result_joins_its_class_once_and_a_retry_improves_it() {
    let (storage, mut store) = device();
    let [first, retry] = [Missed, FoundOnRetry].map(|grade| hand_in("Zoë", [Found(1), grade]));
    let filed = [&first, &first, &retry, &first].map(|hand_in| file(&mut store, hand_in, NOW));
    assert_eq!(
        filed,
        [Filed::New, Filed::Known, Filed::Improved, Filed::Known]
    );
    file(&mut store, &HandIn { set: 0x99, ..first }, NOW);

    let class = class(&tab(&storage), 9);
    assert_eq!(
        (class.words, class.pupils),
        (retry.words, vec![retry.pupil])
    );
    assert_eq!(classes(&store).len(), 2);
}

#[test]
fn a_backup_restores_a_removed_pupil_and_no_import_removes_one() {
    let ((storage, mut store), (_, mut other)) = (device(), device());
    let ana = hand_in("Ana", [Missed, Missed]);
    file(&mut store, &ana, NOW);
    other.import_from(&mut store);
    remove_pupils(&mut store, 9, &[ana.pupil]);
    assert_eq!(keys_with(&storage, ":result:"), [""; 0]);

    assert_eq!(other.import_from(&mut store), Imported::default());
    let imported = store.import_from(&mut other);
    assert_eq!(count_imported(&imported, &store), 1);
    assert_eq!(classes(&store), classes(&other));
}

#[test]
fn a_merge_keeps_a_retry_and_counts_only_that() {
    let ((_, mut one), (_, mut other)) = (device(), device());
    let [first, retry] = [Missed, FoundOnRetry].map(|grade| hand_in("Ana", [Missed, grade]));
    file(&mut one, &retry, NOW);
    file(&mut other, &first, NOW + 9);
    let counts = [one.import_from(&mut other), other.import_from(&mut one)]
        .map(|imported| count_imported(&imported, &one));
    assert_eq!(counts, [0, 1]);
    for store in [one, other] {
        assert_eq!(class(&store, 9).pupils, std::slice::from_ref(&retry.pupil));
    }
}

#[test]
fn damage_to_a_class_or_to_one_result_costs_no_other_pupil() {
    let (storage, mut store) = device();
    file(&mut store, &hand_in("Ana", [Missed, Missed]), NOW);
    let no_grades = r#"{"changed":1,"pupil":{"name":"Bo","attempt":"1","grades":"?"}}"#;
    storage.put("parlour:v2:class:9", "1");
    storage.put("parlour:v2:result:9:1", no_grades);
    storage.put("parlour:v2:result:9:2", r#"{"changed":1,"pupjl":{}}"#);
    // This one is no damage: the second release marked a deleted result so.
    storage.put("parlour:v2:result:9:3", r#"{"changed":1}"#);
    let mut store = tab(&storage);
    assert_eq!(store.change(|store| classes(store))[0].pupils.len(), 1);
    assert_eq!(keys_with(&storage, ":damaged:").len(), 3);
}

#[test]
fn a_pupil_whose_name_was_corrected_in_a_file_can_be_removed() {
    let ((_, mut first), (_, mut store)) = (device(), device());
    file(&mut first, &hand_in("Anna", [Missed, Missed]), NOW);
    store
        .import(&first.export().replace("Anna", "Ana"))
        .unwrap();
    let pupils = class(&store, 9).pupils;
    assert_eq!(pupils[0].name, "Ana");
    remove_pupils(&mut store, 9, &pupils);
    assert_eq!(class(&store, 9).pupils, []);
}
