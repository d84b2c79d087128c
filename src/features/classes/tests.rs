//! The markbook in storage.

use super::book::{Pasted, Taken};
use super::hardest::draft_of;
use super::reading::{all_results, results_of};
use super::saved::{Filing, SavedClass, classes, count_imported, sheets};
use super::undo::Change;
use crate::features::sets::Shelved;
use crate::link::{Link, Route, hand_in};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Lexicon;
use crate::rules::markbook::{Book, Class, Filed, Placing, SetResults, classes_of, hardest};
use crate::rules::rng::Rng;
use crate::rules::sets::{Activity, Entry, Grade, HandIn, Pupil, Version, WordKey, WordSet};
use crate::store::Store;
use crate::store::tests::*;

fn link(words: &[&str]) -> Link {
    let entries = words.iter().map(|word| Entry::new(word, "clue")).collect();
    Link::new(WordSet::new("Week 3", Alphabet::of("es").unwrap(), entries))
}

fn handed(link: &Link, attempt: u64, name: &str, grades: &str) -> HandIn {
    HandIn {
        set: hand_in::version_of(link),
        pupil: Pupil {
            name: name.into(),
            attempt,
            grades: Grade::read_all(grades).unwrap(),
            activity: Activity::Hangman,
            typed: Vec::new(),
        },
    }
}

fn hand_in(name: &str, grades: &str) -> HandIn {
    handed(&link(&["año", "sol"]), u64::MAX, name, grades)
}

fn file(store: &mut Store, hand_in: &HandIn) -> Filed {
    Filing::default().file(store, hand_in, None, NOW)
}

fn results(store: &Store) -> Vec<SetResults> {
    all_results(store, &Lexicon::ENGLISH)
}

fn pupils(store: &Store) -> Vec<Pupil> {
    results(store)
        .into_iter()
        .flat_map(|set| set.marks)
        .map(|it| it.sheet.pupil)
        .collect()
}

#[test]
fn one_attempt_is_one_row_however_often_and_under_whatever_name_it_is_handed_in() {
    let (storage, mut store) = device();
    let all = [
        ("Ana", "1-"),
        ("Ana", "1x"),
        ("Ana", "1-"),
        ("Ana G", "1x"),
        ("Ana", "1x"),
        ("Ana G", "1r"),
    ];
    let all = all.map(|(name, grades)| hand_in(name, grades));
    let filed = all
        .each_ref()
        .map(|hand_in| (file(&mut store, hand_in), pupils(&store).remove(0).name));
    let expected = [
        (Filed::New, "Ana"),
        (Filed::Improved, "Ana"),
        (Filed::Known, "Ana"),
        (Filed::Renamed, "Ana G"),
        (Filed::Known, "Ana G"),
        (Filed::Improved, "Ana G"),
    ];
    assert_eq!(
        filed,
        expected.map(|(filed, name)| (filed, name.to_owned()))
    );
    assert_eq!(pupils(&tab(&storage)), [all[5].pupil.clone()]);
    assert_eq!(keys_with(&storage, ":result:").len(), 1);
}

#[test]
fn the_words_fill_in_once_the_sets_link_has_been_opened() {
    let ((_, mut store), link) = (device(), link(&["año", "sol"]));
    file(&mut store, &hand_in("Ana", "x0"));
    let draft = |store: &Store| {
        let sets = [results_of(link.id, store, &Lexicon::ENGLISH).unwrap()];
        draft_of(&sets, &hardest(&sets, &[]), "")
    };
    assert_eq!(draft(&store), None);
    assert!(!store.export().contains("sol"));
    Shelved::add(&mut store, &link, NOW);
    let draft = draft(&store).unwrap();
    assert_eq!(
        (&*draft.words, draft.alphabet),
        ("año\tclue\n", Alphabet::of("es"))
    );
}

#[test]
fn a_paste_takes_every_link_in_it_and_counts_each_once() {
    let ((_, mut store), link) = (device(), link(&["año", "sol"]));
    let address = |attempt, grades| {
        let route = Route::Results(hand_in::code(&handed(&link, attempt, "Ana", grades)));
        format!("https://school.example/games/{}", route.href())
    };
    file(&mut store, &handed(&link, 1, "Ana", "0x"));
    file(&mut store, &handed(&link, 2, "Ana", "0x"));
    let [known, updated, new, mangled] = [
        address(1, "0x"),
        address(2, "0r"),
        address(3, "00"),
        address(4, "00"),
    ];
    let mangled = mangled.replace('#', "%23").replace('/', "%2F");
    let text = format!(
        "[9:01] Ana: {known}.\n\"{updated}\",\"{new}\"\n> {new}\n{}…\nhttps://mail.example/?to={mangled}&x",
        &new[..70]
    );
    let (mut pasted, placing) = (Pasted::default(), Placing::new(0, &[]));
    let taken = Taken {
        new: 2,
        updated: 1,
        known: 1,
        unreadable: vec![4],
    };
    for _ in 0..2 {
        assert_eq!(pasted.take(&text, &placing, &mut store, NOW), taken);
    }
    assert_eq!(pupils(&store).len(), 4);
}

#[test]
fn every_change_can_be_undone_in_turn() {
    let ((_, mut store), link) = (device(), link(&["año", "sol"]));
    let class = Class {
        id: 7,
        name: "7B".into(),
        roster: "Ana\nBo".into(),
        ..Class::default()
    };
    SavedClass::keep(&mut store, &class, NOW);
    for (attempt, name) in (1..).zip(["Ana", "Bo", "Cy"]) {
        file(&mut store, &handed(&link, attempt, name, "0x"));
    }
    let state = |store: &Store| {
        let mut pupils: Vec<_> = sheets(store, None)
            .into_iter()
            .map(|it| (it.pupil.name, it.class, it.owner))
            .collect();
        pupils.sort();
        (classes(store), pupils)
    };
    let all = sheets(&store, None);
    let changes = [
        Change::Merge(class.clone(), "Cy".into(), "Bo".into()),
        Change::Move(all[0].clone(), "Di".into(), 7),
        Change::Remove(vec![all[1].clone()]),
    ];
    let mut steps = Vec::from(changes.map(|change| (state(&store), change.make(&mut store, NOW))));
    steps.push((
        state(&store),
        Change::RemoveClass(classes(&store).remove(0), all).make(&mut store, NOW),
    ));
    assert_eq!(state(&store), (vec![Class::default()], Vec::new()));
    for (before, step) in steps.into_iter().rev() {
        step.undo(&mut store, NOW);
        assert_eq!(state(&store), before);
    }
}

#[test]
fn a_backup_restores_a_removed_pupil_and_no_import_removes_one() {
    let ((storage, mut store), (_, mut other)) = (device(), device());
    file(&mut store, &hand_in("Ana", "xx"));
    other.import_from(&mut store);
    Change::Remove(sheets(&store, None)).make(&mut store, NOW);
    assert_eq!(keys_with(&storage, ":result:"), [""; 0]);

    assert_eq!(other.import_from(&mut store), Imported::default());
    let imported = store.import_from(&mut other);
    assert_eq!(count_imported(&imported, &store), 1);
    assert_eq!(results(&store), results(&other));
}

#[test]
fn a_merge_keeps_a_retry_and_counts_only_that() {
    let ((_, mut one), (_, mut other)) = (device(), device());
    let [first, retry] = ["xx", "xr"].map(|grades| hand_in("Ana", grades));
    file(&mut one, &retry);
    Filing::default().file(&mut other, &first, None, NOW + 9);
    let counts = [one.import_from(&mut other), other.import_from(&mut one)]
        .map(|imported| count_imported(&imported, &one));
    assert_eq!(counts, [0, 1]);
    for store in [one, other] {
        assert_eq!(pupils(&store), std::slice::from_ref(&retry.pupil));
    }
}

#[test]
fn damage_to_a_set_or_to_one_result_costs_no_other_pupil() {
    let ((storage, mut store), ana) = (device(), hand_in("Ana", "xx"));
    file(&mut store, &ana);
    let no_grades = r#"{"changed":1,"pupil":{"name":"Bo","attempt":"1","grades":"?"}}"#;
    storage.put(&format!("parlour:v2:class:{:x}", ana.set.id), "1");
    storage.put("parlour:v2:result:9:1", no_grades);
    storage.put("parlour:v2:result:9:2", r#"{"changed":1,"pupjl":{}}"#);
    // This one is no damage: the second release marked a deleted result so.
    storage.put("parlour:v2:result:9:3", r#"{"changed":1}"#);
    assert_eq!(tab(&storage).change(|store| pupils(store)), [ana.pupil]);
    assert_eq!(keys_with(&storage, ":damaged:").len(), 3);
}

#[test]
fn a_pupil_whose_name_was_corrected_in_a_file_can_be_removed() {
    let ((_, mut first), (_, mut store)) = (device(), device());
    file(&mut first, &hand_in("Anna", "xx"));
    store
        .import(&first.export().replace("Anna", "Ana"))
        .unwrap();
    assert_eq!(pupils(&store)[0].name, "Ana");
    Change::Remove(sheets(&store, None)).make(&mut store, NOW);
    assert_eq!(pupils(&store), []);
}

/// Browsers allow about 5.2 million characters.
#[test]
fn a_year_of_weekly_tests_for_five_classes_of_30_takes_under_a_third_of_storage() {
    let ((storage, mut store), mut rng, mut filing) = (device(), Rng::new(1), Filing::default());
    let names: Vec<_> = (0..30).map(|pupil| format!("Pupil {pupil}")).collect();
    for id in 60_001..=60_005 {
        SavedClass::keep(
            &mut store,
            &Class {
                id,
                roster: names.join("\n"),
                ..Class::default()
            },
            NOW,
        );
        for week in 0..40 {
            let (set, keys) = (
                rng.next_u64(),
                (0..20).map(|word| WordKey([word, 200, 200])).collect(),
            );
            let set = Version {
                id: set,
                family: set,
                title: format!("Week {week}"),
                keys,
                words: Vec::new(),
            };
            for name in &names {
                let pupil = Pupil {
                    name: name.clone(),
                    attempt: rng.next_u64(),
                    grades: Grade::read_all(&"0000x".repeat(4)).unwrap(),
                    activity: Activity::Test,
                    typed: vec!["becuase".into(); 4],
                };
                filing.file(
                    &mut store,
                    &HandIn {
                        set: set.clone(),
                        pupil,
                    },
                    Some(id),
                    NOW,
                );
            }
        }
    }
    assert!(storage.size() < 5_200_000 / 3, "{}", storage.size());
    let (sets, classes) = (results(&store), classes(&store));
    let book = Book::of(&classes[1], &sets, &classes_of(&sets, &classes));
    assert_eq!((book.lines.len(), book.sets.len()), (30, 40));
}
