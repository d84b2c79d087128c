//! Lessons under a clock that is behind or ahead.

use super::*;

/// Of each fact, its standing and when it is due.
fn schedule(answers: &[Answer], today: i32) -> Vec<(Standing, Option<Day>)> {
    let knowledge = Knowledge::of(answers, Day(today));
    let of_fact = |fact| (knowledge.standing(fact), knowledge.due(fact));
    Fact::of_the_world().map(of_fact).collect()
}

#[test]
fn a_lesson_under_a_clock_set_a_year_back_changes_nothing() {
    let mut answers = Vec::new();
    study(&mut answers, 364, |_| Recall::Right);
    let before = schedule(&answers, 364);
    study(&mut answers, 1, |_| Recall::Right);
    assert_eq!(answers.len(), 36);
    assert_eq!(schedule(&answers, 364), before);
}

#[test]
fn once_the_clock_is_corrected_a_daily_learners_schedule_is_as_it_was() {
    let mut rng = Rng::new(24);
    let mut answers = Vec::new();
    for today in 364..376 {
        study(&mut answers, today, |_| any_recall(&mut rng));
        for error in [-9000, -363, -20, -2, -1, 1, 2, 20, 9000] {
            let mut misdated = answers.clone();
            study(&mut misdated, today + error, |_| Recall::Right);
            let is_same = schedule(&misdated, today) == schedule(&answers, today);
            assert!(is_same, "{error} days out on day {today}");
        }
    }
}

#[test]
fn no_leap_of_the_clock_earns_more_than_an_answer_on_the_day_that_was_due() {
    let (mut rng, flag) = (Rng::new(6), fact("Peru", Kind::Flag));
    let memory = |answers: &[Answer]| {
        let knowledge = Knowledge::of(answers, Day(i32::MAX));
        knowledge.record_of(flag).unwrap().memory.unwrap()
    };
    for _ in 0..300 {
        let mut answers = vec![answer(1, flag, any_recall(&mut rng))];
        for _ in 0..6 {
            let (due, recall) = (memory(&answers).due.0, any_recall(&mut rng));
            let with = |day| [&answers[..], &[answer(day, flag, recall)]].concat();
            let (on_time, late) = (with(due), with(due + rng.below(9000) as i32));
            assert_eq!(memory(&late).state, memory(&on_time).state);
            answers = late;
        }
    }
}

#[test]
fn the_first_and_last_days_that_a_clock_can_give_are_days_like_any_other() {
    let flag = fact("Peru", Kind::Flag);
    let answers = [i32::MIN, i32::MAX].map(|day| answer(day, flag, Recall::Right));
    let on = |day| {
        let knowledge = Knowledge::of(&answers, Day(day));
        (knowledge.standing(flag), knowledge.due(flag).unwrap().0)
    };
    assert_eq!(on(10), (Standing::Seen, i32::MIN + 2));
    assert_eq!(on(i32::MAX), (Standing::Known, i32::MAX));
}
