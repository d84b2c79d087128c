use super::*;
use crate::rules::countries::Continent;

fn beginner() -> Knowledge {
    Knowledge::of(&[], Day(1))
}

fn days_later(knowledge: &Knowledge, days: usize) -> Knowledge {
    (0..days).fold(knowledge.clone(), |knowledge, _| knowledge.tomorrow())
}

fn met(knowledge: &Knowledge) -> Vec<&'static str> {
    Tally::of(knowledge)
        .countries
        .into_iter()
        .map(Country::name)
        .collect()
}

#[test]
fn the_first_day_shows_three_large_neighbours_and_then_asks_their_nine_facts() {
    let mut knowledge = beginner();
    assert_eq!(Session::of(&knowledge, Plan::default(), 0).left(), 9);
    play(&mut knowledge, Plan::default(), 0, |_| Recall::Said);
    assert_eq!(met(&knowledge), ["India", "China", "Pakistan"]);
    assert!(
        knowledge.today()[..9]
            .iter()
            .all(|answer| answer.recall == Recall::Shown)
    );
    assert_eq!(asked(&knowledge).len(), 9);
}

#[test]
fn a_miss_returns_after_some_others_and_no_more_than_twice() {
    let (mut knowledge, mut hard) = (beginner(), None);
    play(&mut knowledge, Plan::default(), 0, |fact| {
        if fact == *hard.get_or_insert(fact) {
            Recall::Missed
        } else {
            Recall::Said
        }
    });
    let tries: Vec<_> = (0..)
        .zip(asked(&knowledge))
        .filter(|(_, answer)| Some(answer.fact) == hard)
        .map(|(place, _)| place)
        .collect();
    assert_eq!(tries, [0, 5, 10]);
    assert_eq!(Tally::of(&knowledge).missed, [hard.unwrap()]);
    assert_eq!(
        Session::of(&knowledge, Plan::default(), 0).next_due(&knowledge, Plan::default()),
        Some(Day(2))
    );
}

#[test]
fn whatever_the_player_does_a_day_has_sixty_questions_at_most_and_every_miss_returns() {
    for (seed, misses_in_ten) in [(1, 0), (2, 2), (3, 6), (4, 10)] {
        let (mut rng, mut knowledge) = (Rng::new(seed), beginner());
        for _ in 0..20 {
            play(&mut knowledge, Plan::default(), 0, |_| {
                if rng.below(10) < misses_in_ten {
                    Recall::Missed
                } else {
                    Recall::Said
                }
            });
            let asked = asked(&knowledge);
            assert!(asked.len() <= 60, "{}", asked.len());
            for missed in Tally::of(&knowledge).missed {
                assert!(asked.iter().filter(|answer| answer.fact == missed).count() >= 2);
            }
            knowledge = days_later(&knowledge, 1 + rng.below(10) / 9 * 7);
        }
    }
}

#[test]
fn a_week_away_brings_no_pile_and_nothing_new_until_it_is_caught_up() {
    let mut knowledge = beginner();
    for _ in 0..30 {
        play(&mut knowledge, Plan::default(), 0, |_| Recall::Said);
        knowledge = knowledge.tomorrow();
    }
    let session = Session::of(&days_later(&knowledge, 7), Plan::default(), 0);
    assert_eq!((session.old, session.new), (40, 0));
}

#[test]
fn a_continent_and_the_kinds_that_are_on_are_all_that_is_asked() {
    let plan = Plan {
        continent: Some(Continent::SouthAmerica),
        ..Plan::default()
    }
    .with(Kind::Capital, false);
    let mut knowledge = beginner();
    play(&mut knowledge, Plan::default(), 0, |_| Recall::Missed);
    knowledge = knowledge.tomorrow();
    play(&mut knowledge, plan, 0, |_| Recall::Said);
    assert_eq!(asked(&knowledge).len(), 10);
    assert!(
        asked(&knowledge)
            .iter()
            .all(|answer| plan.holds(answer.fact))
    );
    assert_eq!(met(&knowledge)[0], "Brazil");

    let nothing = Plan {
        kinds: [false; 3],
        ..plan
    };
    let session = Session::of(&knowledge, nothing, 0);
    assert_eq!(
        (session.step, session.next_due(&knowledge, nothing)),
        (Step::Done, None)
    );
}

#[test]
fn a_continent_that_is_chosen_after_the_first_cards_still_gets_a_lesson() {
    let mut knowledge = beginner();
    while let Step::Meet(country) = Session::of(&knowledge, Plan::default(), 0).step {
        leave_card(&mut knowledge, Plan::default(), country, Recall::Shown);
    }
    let europe = Plan {
        continent: Some(Continent::Europe),
        ..Plan::default()
    };
    play(&mut knowledge, europe, 0, |_| Recall::Said);
    assert_eq!(asked(&knowledge).len(), 9);
}

#[test]
fn asking_for_more_brings_more_countries() {
    let mut knowledge = beginner();
    play(&mut knowledge, Plan::default(), 0, |_| Recall::Said);
    play(&mut knowledge, Plan::default(), 1, |_| Recall::Said);
    assert_eq!(met(&knowledge).len(), 6);
    assert!(Session::of(&knowledge, Plan::default(), usize::MAX).new == Fact::COUNT - 18);
}

#[test]
fn passing_over_a_country_asks_nothing_of_it_today_and_costs_no_new_facts() {
    let (mut knowledge, plan) = (beginner(), Plan::default());
    for _ in 0..Country::COUNT {
        let Step::Meet(country) = Session::of(&knowledge, plan, 0).step else {
            panic!("no card");
        };
        leave_card(&mut knowledge, plan, country, Recall::Passed);
    }
    let session = Session::of(&knowledge, plan, 0);
    assert_eq!(session.step, Step::Done);
    assert!((13..=15).contains(&session.next_due(&knowledge, plan).unwrap().0));
}

#[test]
fn a_card_that_was_left_before_its_questions_has_them_asked_next_time() {
    let mut knowledge = beginner();
    let peru = fact("Peru", Kind::Flag).country;
    leave_card(&mut knowledge, Plan::default(), peru, Recall::Shown);
    let step = Session::of(&knowledge.tomorrow(), Plan::default(), 0).step;
    assert!(matches!(step, Step::Ask(fact) if fact.country == peru));
}
