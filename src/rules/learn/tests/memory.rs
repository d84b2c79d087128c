use fsrs::FSRS;

use super::super::memory::Memory;
use super::Recall::*;
use super::*;

const FACT: Fact = Fact::Word(1);

fn after(answers: &[(i32, Recall)], today: i32) -> Knowledge {
    let dated = |&(day, recall): &_| answer(day, FACT, recall);
    Knowledge::of(&Vec::from_iter(answers.iter().map(dated)), Day(today))
}

fn due(answers: &[(i32, Recall)]) -> i32 {
    after(answers, i32::MAX).due(FACT).unwrap().0
}

#[test]
fn answered_when_due_the_schedule_is_that_of_the_crates_own_scheduler() {
    let (scheduler, mut rng) = (FSRS::default(), Rng::new(1));
    for _ in 0..300 {
        let (mut theirs, mut ours, mut day, mut elapsed) = (None, None, 0, 0);
        for turn in 0..8 {
            let next = scheduler.next_states(theirs, 0.9, elapsed).unwrap();
            let grades = [
                (Missed, next.again),
                (Helped, next.hard),
                (Right, next.good),
                (Passed, next.easy),
            ];
            // A fact is passed over on its card, so only at first.
            let (recall, next) = &grades[rng.below(if turn == 0 { 4 } else { 3 })];
            (theirs, ours) = (
                Some(next.memory),
                Memory::after(ours, &answer(day, FACT, *recall)),
            );
            let ours = ours.unwrap();
            assert_eq!(ours.state, next.memory);

            let (interval, ideal) = (ours.due.0 - day, next.interval.round().clamp(1.0, 365.0));
            assert!(match recall {
                Missed => interval == 1,
                _ => (interval as f32 - ideal).abs() <= ideal / 7.0,
            });
            (day, elapsed) = (ours.due.0, interval as u32);
        }
    }
}

#[test]
fn an_answer_without_a_hint_puts_a_fact_off_longer_than_one_with() {
    let [missed, helped, right] = [Missed, Helped, Right].map(|it| due(&[(1, Right), (3, it)]));
    assert!(missed == 4 && missed < helped && helped < right);
}

#[test]
fn a_miss_never_lengthens_an_interval() {
    let mut rng = Rng::new(2);
    for _ in 0..2_000 {
        let (mut memory, mut day) = (
            Memory::after(None, &answer(1, FACT, any_recall(&mut rng))),
            1,
        );
        for _ in 0..rng.below(8) {
            day += rng.below(40) as i32;
            memory = Memory::after(memory, &answer(day, FACT, any_recall(&mut rng)));
        }
        day += rng.pick(&[0, 1, 5, 50, 5_000]).unwrap();
        let missed = Memory::after(memory, &answer(day, FACT, Missed)).unwrap();
        assert!(missed.state.stability <= memory.unwrap().state.stability);
        assert_eq!(missed.due, Day(day + 1));
    }
}

#[test]
fn a_miss_after_a_right_answer_on_the_same_day_brings_the_later_reviews_closer() {
    let right = [(1, Right), (3, Right)];
    let missed = [(1, Right), (3, Right), (3, Missed), (4, Right)];
    assert!(due(&missed) < due(&right));
    let missed_twice = [(1, Right), (3, Right), (3, Missed), (3, Missed), (4, Right)];
    assert_eq!(due(&missed_twice), due(&missed));
    assert_eq!(after(&missed, 5).earlier_reviews(FACT), 3);
}

#[test]
fn whatever_is_missed_at_any_try_is_due_the_next_day() {
    assert_eq!(due(&[(1, Missed), (1, Right)]), 2);
    assert_eq!(due(&[(1, Right), (3, Right), (3, Missed), (3, Right)]), 4);
    assert_eq!(due(&[(1, Passed), (3, Missed)]), 4);
}

#[test]
fn a_fact_is_known_once_right_at_a_later_days_first_try_without_a_hint_and_stays_so() {
    let answers = [
        (1, Shown),
        (1, Right),
        (2, Helped),
        (3, Missed),
        (3, Right),
        (4, Right),
        (9, Missed),
    ];
    let is_known = |answers: &[_]| after(answers, 9).standing(FACT) == Standing::Known;
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(|count| is_known(&answers[..count])),
        [false, false, false, false, false, true, true]
    );
    // As the atlas says, it needn't have been due, or even asked before.
    assert!(is_known(&[(1, Shown), (1, Right), (2, Right)]));
    assert!(is_known(&[(1, Shown), (2, Right)]));
}

#[test]
fn taking_back_i_know_it_leaves_no_trace() {
    let undone = after(&[(1, Passed), (1, Unpassed)], 1);
    assert_eq!(
        (undone.standing(FACT), undone.due(FACT)),
        (Standing::Unseen, None)
    );
    let reviewed = [(1, Right), (3, Right)];
    assert_eq!(
        due(&[reviewed[0], reviewed[1], (3, Unpassed)]),
        due(&reviewed)
    );
}
