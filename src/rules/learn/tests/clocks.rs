//! Lessons under a clock that is behind or ahead.

use super::*;

/// Of each fact, its standing and when it is due.
fn schedule(answers: &[Answer], today: i32) -> Vec<(Standing, Option<Day>)> {
    let knowledge = Knowledge::of(answers, Day(today));
    let of_fact = |fact| (knowledge.standing(fact), knowledge.due(fact));
    Fact::all().map(of_fact).collect()
}

fn flag_after(answers: &[(i32, Recall)], today: i32) -> (Standing, i32) {
    let flag = fact("Peru", Kind::Flag);
    let dated = |&(day, recall): &_| answer(day, flag, recall);
    let answers: Vec<_> = answers.iter().map(dated).collect();
    let (standing, due) = schedule(&answers, today)[flag.index()];
    (standing, due.unwrap().0)
}

#[test]
fn a_lesson_under_a_clock_set_a_year_back_changes_nothing() {
    let mut answers = Vec::new();
    study(&mut answers, 364, 0, |_| Recall::Said);
    let before = schedule(&answers, 364);
    study(&mut answers, 1, 0, |_| Recall::Said);
    assert_eq!(answers.len(), 36);
    assert_eq!(schedule(&answers, 364), before);
}

#[test]
fn once_the_clock_is_corrected_a_daily_learners_schedule_is_as_it_was() {
    let mut rng = Rng::new(24);
    let mut answers = Vec::new();
    for today in 364..376 {
        study(&mut answers, today, 0, |_| any_recall(&mut rng));
        for error in [-9000, -363, -20, -2, -1, 1, 2, 20, 9000] {
            let mut misdated = answers.clone();
            study(&mut misdated, today + error, 0, |_| Recall::Said);
            let is_same = schedule(&misdated, today) == schedule(&answers, today);
            assert!(is_same, "{error} days out on day {today}");
        }
    }
}

#[test]
fn an_answer_from_a_fast_clock_adds_nothing_to_the_review_that_was_really_made() {
    let honest = [(1, Recall::Said), (4, Recall::Spelt)];
    let misdated = [honest[0], honest[1], (6, Recall::Said)];
    for today in 4..10 {
        assert_eq!(flag_after(&misdated, today), flag_after(&honest, today));
    }
}

#[test]
fn a_miss_counts_even_before_it_was_due() {
    let answers = [(1, Recall::Passed), (3, Recall::Missed)];
    assert_eq!(flag_after(&answers, 3).1, 4);
}

#[test]
fn no_leap_of_the_clock_earns_more_than_an_answer_on_the_day_that_was_due() {
    let (mut rng, flag) = (Rng::new(6), fact("Peru", Kind::Flag));
    for _ in 0..300 {
        let mut answers = vec![answer(1, flag, any_recall(&mut rng))];
        for _ in 0..6 {
            let memory = |answers: &[Answer]| Knowledge::of(answers, Day(i32::MAX)).memory(flag);
            let (due, recall) = (memory(&answers).unwrap().due.0, any_recall(&mut rng));
            let with = |day| [&answers[..], &[answer(day, flag, recall)]].concat();
            let (on_time, late) = (with(due), with(due + rng.below(9000) as i32));
            assert_eq!(
                memory(&late).unwrap().stability,
                memory(&on_time).unwrap().stability
            );
            answers = late;
        }
    }
}

#[test]
fn the_first_and_last_days_that_a_clock_can_give_are_days_like_any_other() {
    let answers = [(i32::MIN, Recall::Said), (i32::MAX, Recall::Said)];
    assert_eq!(flag_after(&answers, 10), (Standing::Seen, i32::MIN + 3));
    assert_eq!(flag_after(&answers, i32::MAX), (Standing::Known, i32::MAX));
}
