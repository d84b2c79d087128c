use std::time::Duration;

use rs_fsrs::{Card, FSRS, Parameters, Rating};

use super::super::memory::Memory;
use super::*;

fn peru() -> Fact {
    fact("Peru", Kind::Flag)
}

fn after(answers: &[(i32, Recall)], today: i32) -> Knowledge {
    let answers: Vec<_> = answers
        .iter()
        .map(|&(day, recall)| answer(day, peru(), recall))
        .collect();
    Knowledge::of(&answers, Day(today))
}

#[test]
fn answered_when_due_the_schedule_is_that_of_the_crates_own_scheduler() {
    let scheduler = FSRS::new(Parameters {
        enable_short_term: false,
        ..Parameters::default()
    });
    let grades = [
        (Recall::Missed, Rating::Again),
        (Recall::Spelt, Rating::Hard),
        (Recall::Said, Rating::Good),
        (Recall::Passed, Rating::Easy),
    ];
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (mut card, mut ours, mut day) = (Card::new(), None, 0);
        let mut now = card.due;
        for turn in 0..8 {
            // A fact is passed over on its card, so only at first.
            let (recall, rating) = rng.pick(&grades[..if turn == 0 { 4 } else { 3 }]).unwrap();
            ours = Memory::after(ours, &answer(day, peru(), recall));
            card = scheduler.next(card, now, rating).card;
            let ours = ours.unwrap();
            assert!((ours.stability / card.stability - 1.0).abs() < 1e-9);
            assert!((ours.difficulty - card.difficulty).abs() < 1e-9);

            let (interval, ideal) = (
                f64::from(ours.due.0 - day),
                ours.stability.round().clamp(1.0, 365.0),
            );
            assert!(if recall == Recall::Missed {
                interval == 1.0
            } else {
                (interval - ideal).abs() <= ideal / 7.0
            });
            now += Duration::from_secs(86_400 * interval as u64);
            day = ours.due.0;
        }
    }
}

#[test]
fn saying_it_outright_puts_a_fact_off_longer_than_spelling_it() {
    let due = |recall| {
        after(&[(1, Recall::Said), (4, recall)], 4)
            .due(peru())
            .unwrap()
            .0
    };
    assert_eq!(due(Recall::Missed), 5);
    assert!(due(Recall::Missed) < due(Recall::Spelt) && due(Recall::Spelt) < due(Recall::Said));
}

#[test]
fn only_a_days_first_answer_moves_the_schedule() {
    assert_eq!(
        after(&[(1, Recall::Missed), (1, Recall::Said)], 1).due(peru()),
        Some(Day(2))
    );
}

#[test]
fn a_fact_is_known_once_said_after_a_night_and_stays_so() {
    use Recall::*;
    let answers = [
        (1, Shown),
        (1, Said),
        (2, Spelt),
        (3, Missed),
        (3, Said),
        (4, Said),
        (9, Missed),
    ];
    let known_after =
        |count: usize| after(&answers[..count], 9).standing(peru()) == Standing::Known;
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(known_after),
        [false, false, false, false, false, true, true]
    );
}
