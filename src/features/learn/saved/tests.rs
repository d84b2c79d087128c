use super::answers::keep_answers;
use super::{AnswerLine, keep_plan};
use crate::rules::countries::{Continent, Country};
use crate::rules::learn::{Answer, Fact, Kind, Plan, Recall};
use crate::rules::sets::Entry;
use crate::store::Line;
use crate::store::tests::*;

/// No two of a day are of the same fact.
fn answers(day: i32, count: usize) -> Vec<Answer> {
    let recalls = [
        Recall::Shown,
        Recall::Missed,
        Recall::Helped,
        Recall::Right,
        Recall::Passed,
    ];
    let answer = |(fact, recall)| Answer {
        day: Day(day),
        fact,
        recall,
    };
    Fact::of_the_world()
        .zip(recalls.into_iter().cycle())
        .map(answer)
        .take(count)
        .collect()
}

fn answer_each(store: &mut Store, answers: &[Answer]) {
    for (place, &answer) in answers.iter().enumerate() {
        keep_answers(store, place, &[answer], NOW);
    }
}

#[test]
fn every_answer_comes_back_in_order_from_few_keys() {
    let (storage, mut store) = device();
    let all = answers(3, 591);
    answer_each(&mut store, &all);
    assert_eq!(super::answers(&tab(&storage)), all);
    assert_eq!(
        keys_with(&storage, "answers:").len(),
        591 / PER_PACK + 591 % PER_PACK
    );
}

#[test]
fn the_lines_are_those_that_the_docs_describe() {
    let (storage, _) = device();
    storage.put(
        "parlour:v2:answers:pack:1",
        "359 1798180009 1 KEc l\r\n359 1798180000 0 KEp x\n360 1798270000 0 w9f3a o\n",
    );
    let kenya = |kind| Fact::Country(Country::from_name("Kenya").unwrap(), kind);
    let read = super::answers(&tab(&storage));
    assert_eq!(
        Vec::from_iter(read.iter().map(|each| (each.day.0, each.fact, each.recall))),
        [
            (359, kenya(Kind::Place), Recall::Missed),
            (359, kenya(Kind::Capital), Recall::Helped),
            (360, Fact::Word(0x9f3a), Recall::Right)
        ]
    );
    assert_eq!(
        Fact::word(&Entry::new("cat", "purrs")),
        Fact::Word(0x0dae_cb28_5149_5e42)
    );
}

#[test]
fn the_same_miss_twice_under_a_stopped_clock_is_two_answers() {
    let (_, mut store) = device();
    let twice = [answers(3, 2)[1]; 2];
    answer_each(&mut store, &twice);
    assert_eq!(super::answers(&store), twice);
}

#[test]
fn two_devices_end_with_the_same_answers_however_often_they_merge() {
    let ((phone_storage, mut phone), (_, mut laptop)) = (device(), device());
    answer_each(&mut phone, &answers(4, 100));
    answer_each(&mut laptop, &answers(3, 40));
    let old_export = laptop.export();
    assert_eq!(phone.import_from(&mut laptop).of(AnswerLine::KEY).count, 40);
    assert_eq!(
        laptop.import_from(&mut phone).of(AnswerLine::KEY).count,
        100
    );
    assert_eq!(
        super::answers(&phone),
        [answers(3, 40), answers(4, 100)].concat()
    );
    assert_eq!(super::answers(&phone), super::answers(&laptop));

    for day in 5..9 {
        answer_each(&mut phone, &answers(day, PER_PACK));
        assert_eq!(
            phone.import(&old_export).unwrap().of(AnswerLine::KEY).count,
            0
        );
    }
    let lines: usize = phone_storage
        .entries()
        .values()
        .map(|text| text.matches('\n').count())
        .sum();
    assert!(lines == super::answers(&phone).len(), "{lines}");
}

#[test]
fn a_line_that_cannot_be_read_is_set_aside_and_never_lost() {
    let (storage, mut store) = device();
    let strange = [
        "3 1 0 KEr o",
        "3 1 0 ZZp o",
        "3 1 0 é",
        "3 1 0 KEp o 3 1 1 KEc o",
        "99999999999 1 0 KEp o",
        "\u{0}",
    ];
    storage.put("parlour:v2:answers:one:1", &strange.join("\n"));
    store.catch_up();
    answer_each(&mut store, &answers(3, PER_PACK));
    assert_eq!(super::answers(&store), answers(3, PER_PACK));
    let kept = store.damaged_data();
    assert!(strange.iter().all(|line| kept.contains(line)));
}

#[test]
fn full_storage_loses_no_answer_while_packing() {
    let (storage, mut store) = device();
    let all = answers(3, 100);
    answer_each(&mut store, &all[..60]);
    storage.limit_to(Some(storage.size() + 300));
    (60..100).for_each(|place| keep_answers(&mut store, place, &all[place..=place], NOW));
    assert!(!store.is_keeping());
    assert_eq!(super::answers(&store), all);
    assert!(super::answers(&tab(&storage)).starts_with(&all[..64]));
    storage.limit_to(None);
    store.catch_up();
    assert_eq!(super::answers(&tab(&storage)), all);
}

#[test]
fn the_plan_travels() {
    let ((_, mut old), (_, mut new)) = (device(), device());
    let plan = Plan {
        continent: Some(Continent::NorthAmerica),
        kinds: [true, false, true],
        is_in_words: true,
    };
    keep_plan(&mut old, plan);
    new.import_from(&mut old);
    assert_eq!(super::plan(new.settings()), plan);
    keep_plan(&mut new, Plan::default());
    assert_eq!(super::plan(new.settings()), Plan::default());
}
