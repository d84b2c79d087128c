//! The shelf, and a class's results.

use crate::rules::sets::Grade::{self, Found, FoundOnRetry, Missed};
use crate::rules::sets::{Filed, HandIn, Pupil};
use crate::store::tests::*;

fn hand_in(name: &str, grades: [Grade; 2]) -> HandIn {
    HandIn {
        set: 9,
        title: "Week 3".into(),
        words: vec!["año".into(), "sol".into()],
        pupil: Pupil {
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
    let filed = [&first, &first, &retry, &first].map(|hand_in| store.file(hand_in, NOW));
    assert_eq!(
        filed,
        [Filed::New, Filed::Known, Filed::Improved, Filed::Known]
    );
    store.file(&HandIn { set: 0x99, ..first }, NOW);

    let class = tab(&storage).class(9);
    assert_eq!(
        (class.words, class.pupils),
        (retry.words, vec![retry.pupil])
    );
    assert_eq!(store.classes().len(), 2);
}

#[test]
fn sets_and_results_travel_and_an_older_export_undoes_no_deletion() {
    let ((_, mut old), (_, mut new)) = (device(), device());
    let ana = hand_in("Ana", [Missed, Missed]);
    old.file(&ana, NOW);
    old.shelve(9, "2code", NOW);
    old.keep_draft(
        1,
        None,
        &Draft {
            words: "owl".into(),
            ..Draft::default()
        },
        NOW,
    );
    let imported = new.import_from(&mut old);
    assert_eq!((imported.sets, imported.results), (2, 1));
    assert_eq!(
        (new.shelved(), new.classes()),
        (old.shelved(), old.classes())
    );

    new.remove_pupil(9, &ana.pupil, NOW);
    new.unshelve(9);
    new.rewrite_draft(1, &Draft::default());
    assert_eq!(new.import_from(&mut old), Imported::default());
    assert!(
        new.shelved().is_empty() && new.classes().is_empty() && new.drafts()[0].draft.is_blank()
    );
}

#[test]
fn a_merge_keeps_a_retry_and_tells_of_a_deletion() {
    let ((_, mut one), (_, mut other)) = (device(), device());
    let [first, retry] = [Missed, FoundOnRetry].map(|grade| hand_in("Ana", [Missed, grade]));
    one.file(&retry, NOW);
    other.file(&first, NOW + 9);
    one.import_from(&mut other);
    assert_eq!(one.class(9).pupils, std::slice::from_ref(&retry.pupil));

    one.remove_pupil(9, &retry.pupil, NOW + 20);
    assert_eq!(other.import_from(&mut one).deleted, 1);
}

#[test]
fn a_set_keeps_its_place_when_it_is_opened_again() {
    let (_, mut store) = device();
    store.shelve(9, "2code", NOW);
    store.shelve(9, "2code", NOW + 5);
    assert_eq!(store.shelved()[0].changed, NOW);
}

#[test]
fn damaged_keys_are_passed_over() {
    let (storage, mut store) = device();
    store.file(&hand_in("Ana", [Missed, Missed]), NOW);
    let no_grades = r#"{"changed":1,"pupil":{"name":"Bo","attempt":"1","grades":"?"}}"#;
    for (key, value) in [
        ("set:zz", "{"),
        ("set:1", "[]"),
        ("class:é", "1"),
        ("result:9:1", no_grades),
    ] {
        storage.put(&format!("parlour:v2:{key}"), value);
    }
    assert_eq!(
        (store.shelved().len(), store.classes()[0].pupils.len()),
        (0, 1)
    );
}
