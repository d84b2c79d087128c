use super::*;
use crate::rules::daily::Day;

fn start(opponent: Opponent, length: Length, seed: u64) -> Match {
    Match::new(opponent, length, seed, Vec::new())
}

#[test]
fn the_cheater_always_wins() {
    for player in Throw::ALL {
        let mut single = start(Opponent::Cheater, Length::SINGLE, 0);
        single.throw(player);
        assert_eq!(single.outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn the_random_player_throws_uniformly_whatever_it_threw_before() {
    let mut pairs = [[0; 3]; 3];
    let mut seeds = Rng::new(3);
    for _ in 0..9_000 {
        let mut two = start(Opponent::Random, Length::Throws(2), seeds.next_u64());
        let [first, second] = [(); 2].map(|()| two.throw(Throw::Rock).unwrap().computer);
        pairs[first as usize][second as usize] += 1;
    }
    assert!(
        pairs
            .as_flattened()
            .iter()
            .all(|count| (900..1_100).contains(count)),
        "{pairs:?}"
    );
}

#[test]
fn first_to_three_ends_on_the_third_win_of_either_side() {
    for seed in 0..50 {
        let mut race = start(Opponent::Random, Length::FirstTo(3), seed << 32);
        while race.throw(Throw::Paper).is_some() {}
        let outcome = race.outcome().unwrap();
        assert_eq!(race.count(outcome), 3);
        assert_eq!(race.exchanges().last().unwrap().outcome(), outcome);
    }
}

#[test]
fn the_mind_reader_throws_what_a_peek_shows_whatever_the_player_does() {
    let mut rng = Rng::new(4);
    let mut contest = start(Opponent::MindReader, Length::Throws(30), 4);
    assert_eq!((contest.face_up(), contest.helped()), (None, false));
    while contest.outcome().is_none() {
        contest.peek();
        let shown = contest.face_up().unwrap();
        for player in Throw::ALL {
            assert_eq!(contest.clone().throw(player).unwrap().computer, shown);
        }
        contest.throw(rng.pick(&Throw::ALL).unwrap());
        assert_eq!((contest.face_up(), contest.helped()), (None, true));
    }
}

#[test]
fn no_sequence_of_moves_changes_a_finished_match_and_resuming_changes_nothing() {
    let mut rng = Rng::new(5);
    for _ in 0..60 {
        let length = rng
            .pick(&[Length::SINGLE, Length::FirstTo(3), Length::Throws(8)])
            .unwrap();
        let mut contest = start(rng.pick(&Opponent::ALL).unwrap(), length, rng.next_u64());
        for _ in 0..12 {
            let before = contest.clone();
            let mut resumed = Match::resume(contest.progress().clone());
            let (kind, player) = (rng.below(20), rng.pick(&Throw::ALL).unwrap());
            for copy in [&mut contest, &mut resumed] {
                match kind {
                    0 => copy.give_up(),
                    1 => copy.peek(),
                    _ => _ = copy.throw(player),
                }
            }
            assert_eq!(contest, resumed);
            assert!(before.outcome().is_none() || contest == before);
        }
    }
}

#[test]
fn with_nothing_remembered_the_mind_reader_opens_with_each_throw_alike() {
    let mut openings = [0; 3];
    for day in 1..=900 {
        let daily = start(Opponent::MindReader, Length::DAILY, Day(day).rps_seed());
        openings[daily.progress().on_table.unwrap() as usize] += 1;
    }
    assert!(
        openings.iter().all(|count| (250..350).contains(count)),
        "{openings:?}"
    );
}

#[test]
fn a_saved_opening_stays_and_later_throws_are_the_public_mind_readers() {
    for on_table in Throw::ALL {
        let dealt = start(Opponent::MindReader, Length::Throws(9), 7)
            .progress()
            .clone();
        let mut contest = Match::resume(Progress {
            on_table: Some(on_table),
            ..dealt
        });
        let mut reader = MindReader::new(7);
        let mut expected = on_table;
        while let Some(exchange) = contest.throw(Throw::Rock) {
            assert_eq!(exchange.computer, expected);
            reader.observe(exchange);
            expected = reader.choose();
        }
    }
}
