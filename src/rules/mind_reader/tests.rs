use super::MindReader;
use super::players::*;
use crate::rules::outcome::Outcome;
use crate::rules::rps::throw::{Exchange, Throw};

/// The computer's wins less its losses.
fn lead(history: &[Exchange]) -> i32 {
    let gain = |exchange: &Exchange| match exchange.outcome() {
        Outcome::Lost => 1,
        Outcome::Tied => 0,
        Outcome::Won => -1,
    };
    history.iter().map(gain).sum()
}

#[test]
fn against_random_play_it_scores_zero_within_noise() {
    let total: i32 = (0..40)
        .map(|seed| lead(&against_mind_reader(RANDOM, 150, seed)))
        .sum();
    let standard_error = (40.0 * 150.0 * 2.0 / 3.0_f64).sqrt();
    assert!(f64::from(total).abs() < 3.0 * standard_error, "{total}");
}

#[test]
fn it_is_well_ahead_of_simple_players_after_30_throws() {
    let players = [
        CONSTANT,
        CYCLE_UP,
        CYCLE_DOWN,
        COPY,
        BEAT_LAST,
        WIN_STAY_LOSE_SHIFT,
    ];
    for (index, player) in players.into_iter().enumerate() {
        for seed in 0..12 {
            let lead = lead(&against_mind_reader(player, 30, seed));
            assert!(lead >= 15, "player {index}, seed {seed}: {lead}");
        }
    }
}

#[test]
fn it_is_ahead_of_a_player_whose_habit_is_half_random() {
    let lead = |seed| lead(&against_mind_reader(WIN_STAY_LOSE_WANDER, 30, seed));
    let total: i32 = (0..40).map(lead).sum();
    // Perfect play leads by 15 a match.
    assert!(total >= 40 * 8, "{total}");
}

#[test]
fn it_follows_a_change_of_habit_after_more_play_than_it_keeps() {
    let mut reader = MindReader::new(1);
    let mut history = Vec::new();
    for turn in 0..1130 {
        let player = Throw::ALL[if turn < 1100 { 0 } else { turn % 3 }];
        let computer = reader.choose();
        reader.observe(Exchange { player, computer });
        history.push(Exchange { player, computer });
    }
    assert!(lead(&history[1100..]) >= 15);
}

#[test]
fn a_player_who_knows_all_but_its_seed_gains_little() {
    let (mut reader, mut twin) = (MindReader::new(1), MindReader::new(2));
    let mut history = Vec::new();
    for _ in 0..1000 {
        let (player, computer) = (twin.choose().beaten_by(), reader.choose());
        reader.observe(Exchange { player, computer });
        twin.observe(Exchange { player, computer });
        history.push(Exchange { player, computer });
    }
    assert!(lead(&history) > -120, "{}", lead(&history));
}

#[test]
fn replaying_a_match_restores_the_throw_on_the_table() {
    let history = against_mind_reader(RANDOM, 100, 5);
    for resumed_at in [0, 1, 29, 99] {
        let mut reader = MindReader::new(5);
        for &exchange in &history[..resumed_at] {
            reader.observe(exchange);
        }
        assert_eq!(reader.choose(), history[resumed_at].computer);
        assert_eq!(reader.clone().choose(), reader.choose());
    }
}
