//! One day's lesson, done on two devices whose answers are then put together.

use super::*;

/// What is left today, and what "Learn more" would bring.
fn outlook(answers: &[Answer], day: i32) -> (Today, Vec<Fact>) {
    let knowledge = Knowledge::of(answers, Day(day));
    (Today::of(&world(), &knowledge), more(&world(), &knowledge))
}

#[test]
fn any_lesson_that_two_devices_did_alike_is_as_on_either() {
    let (mut rng, mut answers) = (Rng::new(8), Vec::new());
    for day in 1..=20 {
        let before = answers.len();
        study(&mut answers, day, |_| any_recall(&mut rng));
        let in_turn = [&answers, &answers[before..]].concat();
        let side_by_side: Vec<_> = answers.iter().flat_map(|&answer| [answer; 2]).collect();
        for merged in [in_turn, side_by_side] {
            assert_eq!(outlook(&merged, day), outlook(&answers, day), "day {day}");
            assert_eq!(
                outlook(&merged, day + 1),
                outlook(&answers, day + 1),
                "day {day}"
            );
        }
    }
}

#[test]
fn what_was_missed_on_either_device_is_asked_the_next_day() {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    study(&mut first, 1, |_| Recall::Right);
    study(&mut second, 1, |_| Recall::Missed);
    for merged in [
        [&first[..], &second].concat(),
        [&second[..], &first].concat(),
    ] {
        assert_eq!(outlook(&merged, 1).0.left(), 0);
        assert_eq!(outlook(&merged, 2).0.reviews.len(), 9);
    }
}

#[test]
fn a_first_lesson_on_a_new_device_costs_no_fact_its_weeks_of_reviews() {
    let (mut phone, mut tablet) = (Vec::new(), Vec::new());
    (1..=30).for_each(|day| study(&mut phone, day, |_| Recall::Right));
    study(&mut tablet, 31, |_| Recall::Right);
    let merged = [&phone[..], &tablet].concat();
    let [alone, together] = [&phone, &merged].map(|answers| Knowledge::of(answers, Day(31)));
    for Answer { fact, .. } in tablet {
        assert!(alone.due(fact) > Some(Day(40)));
        assert!(together.due(fact) >= alone.due(fact));
    }
}
