//! One day's lesson, done on two devices whose answers are then put together.

use super::*;

/// The summary's figures, what is left, and the lesson that "Learn more" brings.
fn summary(answers: &[Answer], day: i32, extra: usize) -> (Tally, Session, Option<Session>) {
    let (knowledge, plan) = (Knowledge::of(answers, Day(day)), Plan::default());
    let more = Session::more(&knowledge, plan, extra);
    (
        Tally::of(&knowledge),
        Session::of(&knowledge, plan, extra),
        more.map(|extra| Session::of(&knowledge, plan, extra)),
    )
}

#[test]
fn the_first_lesson_on_two_devices_has_three_new_countries_and_offers_more() {
    let mut one = Vec::new();
    study(&mut one, 1, 0, |_| Recall::Said);
    let in_turn = one.repeat(2);
    let side_by_side: Vec<_> = one.iter().flat_map(|&answer| [answer; 2]).collect();
    for merged in [in_turn, side_by_side] {
        let (tally, session, more) = summary(&merged, 1, 0);
        assert_eq!((tally.countries.len(), tally.facts), (3, 9));
        assert_eq!((session.step, session.asked), (Step::Done, 9));
        assert_eq!(more.unwrap().new, 9);
    }
}

#[test]
fn any_lesson_that_two_devices_did_alike_is_as_on_either() {
    let (mut rng, mut answers) = (Rng::new(8), Vec::new());
    for day in 1..=20 {
        let before = answers.len();
        study(&mut answers, day, 0, |_| any_recall(&mut rng));
        let merged = [&answers, &answers[before..]].concat();
        let (alone, together) = (summary(&answers, day, 0), summary(&merged, day, 0));
        assert_eq!(together.0, alone.0, "day {day}");
        assert_eq!(together.1.step, Step::Done, "day {day}");
        assert_eq!(together.2.is_some(), alone.2.is_some(), "day {day}");
    }
}

#[test]
fn where_two_devices_answered_differently_the_first_answer_counts() {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    study(&mut first, 1, 0, |_| Recall::Said);
    study(&mut second, 1, 0, |_| Recall::Missed);
    for (first, second) in [(&first, &second), (&second, &first)] {
        let merged = [&first[..], second].concat();
        assert_eq!(summary(&merged, 1, 0), summary(first, 1, 0));
    }
}

#[test]
fn more_can_be_learnt_however_often_another_device_asked_for_more() {
    for extra in 0..5 {
        let mut answers = Vec::new();
        study(&mut answers, 1, extra, |_| Recall::Said);
        assert!(summary(&answers, 1, 0).2.is_some(), "{extra}");
    }
}

#[test]
fn a_first_lesson_on_a_new_device_costs_no_fact_its_weeks_of_reviews() {
    let (mut phone, mut tablet) = (Vec::new(), Vec::new());
    (1..=30).for_each(|day| study(&mut phone, day, 0, |_| Recall::Said));
    study(&mut tablet, 31, 0, |_| Recall::Said);
    let merged = [&phone[..], &tablet].concat();
    let [alone, together] = [&phone, &merged].map(|answers| Knowledge::of(answers, Day(31)));
    for Answer { fact, .. } in tablet {
        assert!(alone.due(fact) > Some(Day(40)));
        assert_eq!(together.due(fact), alone.due(fact));
    }
}
