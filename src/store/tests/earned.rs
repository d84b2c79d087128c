//! What a round earned, as its ending says it.

use super::*;
use crate::games::hangman::Discovery;
use crate::rules::countries::Code;
use crate::rules::hangman::Pool;
use crate::rules::outcome::Outcome::{Lost, Won};
use crate::rules::rps::Opponent;
use crate::store::History;
use crate::table::{Earned, Feat};

const CLASSIC: Mode = Mode::Classic(Range::Hundred);

/// For each of the rounds, once all have been played in this order.
fn earnings(rounds: &[Record]) -> Vec<Earned> {
    each(rounds, Earned::by)
}

fn each<T>(rounds: &[Record], earned_by: fn(&Record, &History) -> T) -> Vec<T> {
    let in_turn = |(id, round): (u64, &Record)| Record {
        id,
        at: id,
        ..*round
    };
    let rounds: Vec<_> = (0..).zip(rounds).map(in_turn).collect();
    let (_, store) = device_with(&rounds);
    rounds
        .iter()
        .map(|round| earned_by(round, store.history()))
        .collect()
}

fn feat(value: u32, is_new_best: bool) -> Feat {
    Feat { value, is_new_best }
}

#[test]
fn a_streak_is_a_new_best_only_when_it_passes_an_earlier_one() {
    let rounds = [Won, Won, Lost, Won, Won, Won].map(|outcome| record(0, CLASSIC, outcome));
    let streaks: Vec<_> = earnings(&rounds)
        .iter()
        .map(|earned| earned.streak.unwrap())
        .collect();
    assert_eq!(
        streaks,
        [
            (feat(1, false), 1),
            (feat(2, true), 2),
            (feat(0, false), 2),
            (feat(1, false), 2),
            (feat(2, false), 2),
            (feat(3, true), 3),
        ]
    );
}

#[test]
fn so_is_a_score_and_a_loss_has_none() {
    let rounds =
        [(Won, 5), (Won, 5), (Won, 2), (Won, 3), (Lost, 7)].map(|(outcome, guesses)| Record {
            figures: [guesses, 7],
            ..record(0, CLASSIC, outcome)
        });
    let scores: Vec<_> = earnings(&rounds)
        .iter()
        .map(|earned| earned.score)
        .collect();
    let wins = [
        feat(300, false),
        feat(300, false),
        feat(600, true),
        feat(500, false),
    ];
    assert_eq!(scores, [&wins.map(Some)[..], &[None]].concat());
}

#[test]
fn a_country_is_new_when_first_seen_and_when_first_won_without_help() {
    let rounds = [
        ("PE", Won, true),
        ("PE", Lost, false),
        ("IT", Won, false),
        ("PE", Won, false),
        ("PE", Won, false),
    ]
    .map(|(code, outcome, helped)| Record {
        country: Code::parse(code),
        helped,
        ..record(0, Mode::Countries(Pool::World), outcome)
    });
    let news = each(&rounds, Discovery::by);
    let [first, second] = [1, 2].map(|count| Some(Discovery::Known(count)));
    assert_eq!(news, [Some(Discovery::Seen), None, first, second, None]);
}

#[test]
fn there_is_no_streak_against_the_cheater() {
    let earned = earnings(&[record(0, Mode::Against(Opponent::Cheater), Lost)]);
    assert_eq!(earned[0].streak, None);
}
