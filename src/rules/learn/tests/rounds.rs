use super::*;
use crate::rules::countries::Continent;
use crate::rules::sets::Grade;

fn beginner() -> Knowledge {
    Knowledge::of(&[], Day(1))
}

fn right(_: Fact) -> Recall {
    Recall::Right
}

fn sleep(knowledge: &mut Knowledge, nights: usize) {
    (0..nights).for_each(|_| knowledge.sleep());
}

fn words(count: usize) -> Deck {
    let words: Vec<_> = (0..count).map(|place| format!("word {place}")).collect();
    Deck::of_set(set("en", &Vec::from_iter(words.iter().map(String::as_str))).into())
}

#[test]
fn the_first_day_shows_three_large_neighbours_and_then_asks_their_nine_facts() {
    let (rounds, answers) = play_day(&world(), &mut beginner(), right);
    assert_eq!(rounds[0].cards, ["India", "China", "Pakistan"].map(country));
    assert_eq!(
        (rounds.len(), rounds[0].asked(), rounds[0].new_countries),
        (1, 9, 3)
    );
    assert!(
        answers[..9]
            .iter()
            .all(|answer| answer.recall == Recall::Shown)
    );
}

#[test]
fn cards_come_three_at_a_time() {
    let flags = Deck::of_countries(|_, kind| kind == Kind::Flag);
    let (_, answers) = play_day(&flags, &mut beginner(), right);
    let runs = answers.chunk_by(|one, next| one.recall == next.recall);
    assert_eq!(
        Vec::from_iter(runs.map(<[_]>::len)),
        [3, 3, 3, 3, 3, 3, 1, 1]
    );
}

#[test]
fn a_miss_returns_after_some_others_and_no_more_than_twice() {
    let mut hard = None;
    let (rounds, _) = play_day(&world(), &mut beginner(), |fact| {
        match fact == *hard.get_or_insert(fact) {
            true => Recall::Missed,
            false => Recall::Right,
        }
    });
    let replies = rounds[0].replies.iter().enumerate();
    let tries = replies.filter_map(|(place, reply)| (Some(reply.fact) == hard).then_some(place));
    assert_eq!(Vec::from_iter(tries), [0, 5, 10]);
}

#[test]
fn only_an_answer_at_the_first_try_without_a_hint_is_right_first_time() {
    let (deck, mut knowledge) = (words(3), beginner());
    let mut round = Round::practice(deck.facts(), &knowledge, &mut Rng::new(1));
    let mut recalls = [Recall::Missed, Recall::Helped].into_iter();
    play(&mut round, &mut knowledge, |_| {
        recalls.next().unwrap_or(Recall::Right)
    });
    assert_eq!(
        Vec::from_iter(round.marks().iter().map(Mark::is_right)),
        [false, false, true]
    );
}

#[test]
fn a_country_is_new_only_once_however_many_kinds_are_switched_on_later() {
    let mut knowledge = beginner();
    let flags = Deck::of_countries(|_, kind| kind == Kind::Flag);
    assert_eq!(
        play_day(&flags, &mut knowledge, right).0[0].new_countries,
        10
    );
    knowledge.sleep();
    let (rounds, _) = play_day(&world(), &mut knowledge, right);
    assert_eq!((rounds[0].cards.len(), rounds[0].new_countries), (5, 0));
}

#[test]
fn rounds_have_about_ten_facts_and_every_miss_is_asked_again_that_day_and_the_next() {
    for (seed, misses_in_ten) in [(1, 0), (2, 2), (3, 6), (4, 10)] {
        let (mut rng, mut knowledge, mut promised) = (Rng::new(seed), beginner(), Vec::new());
        for _ in 0..20 {
            let (rounds, _) = play_day(&world(), &mut knowledge, |_| {
                match rng.below(10) < misses_in_ten {
                    true => Recall::Missed,
                    false => Recall::Right,
                }
            });
            let marks: Vec<_> = rounds.iter().flat_map(Round::marks).collect();
            assert!(
                marks.len() <= 50.max(promised.len() + 10),
                "{}",
                marks.len()
            );
            assert!(
                promised
                    .iter()
                    .all(|fact| marks.iter().any(|mark| mark.first.fact == *fact))
            );
            promised.clear();
            for round in &rounds {
                assert!(round.facts.len() < 15 && (rounds.len() == 1 || round.facts.len() > 5));
                for missed in round.marks().iter().filter(|mark| mark.is_miss()) {
                    let tries = round
                        .replies
                        .iter()
                        .filter(|it| it.fact == missed.first.fact);
                    assert!(tries.count() >= 2);
                    promised.push(missed.first.fact);
                }
            }
            sleep(&mut knowledge, 1 + rng.below(10) / 9 * 7);
        }
    }
}

#[test]
fn a_month_away_brings_no_pile_and_nothing_new_and_its_misses_still_come_first() {
    let mut knowledge = beginner();
    for _ in 0..30 {
        play_day(&world(), &mut knowledge, right);
        knowledge.sleep();
    }
    sleep(&mut knowledge, 30);
    let today = Today::of(&world(), &knowledge);
    assert_eq!((today.reviews.len(), today.new.len()), (40, 0));

    let missed = today.reviews[39];
    play_day(&world(), &mut knowledge, |fact| {
        if fact == missed {
            Recall::Missed
        } else {
            Recall::Right
        }
    });
    knowledge.sleep();
    let tomorrow = Today::of(&world(), &knowledge);
    assert_eq!((tomorrow.reviews[0], tomorrow.reviews.len()), (missed, 40));
}

#[test]
fn a_continent_and_the_kinds_that_are_on_are_all_that_is_asked() {
    let plan = Plan {
        continent: Some(Continent::SouthAmerica),
        ..Plan::default()
    };
    let (deck, mut knowledge) = (plan.with(Kind::Capital, false).deck(), beginner());
    play_day(&world(), &mut knowledge, |_| Recall::Missed);
    let (rounds, _) = play_day(&deck, &mut knowledge, right);
    assert_eq!(
        (rounds[0].cards[0], rounds[0].asked()),
        (country("Brazil"), 10)
    );
    assert!(
        rounds[0]
            .facts
            .iter()
            .all(|fact| deck.facts().contains(fact))
    );
}

#[test]
fn passed_facts_cost_none_of_the_days_new_ones_and_are_not_asked_for_a_week() {
    let mut knowledge = beginner();
    for _ in 0..66 {
        for fact in Today::of(&world(), &knowledge).next_round() {
            knowledge.record(fact, Recall::Passed);
        }
    }
    let first = Fact::of_the_world().map(|fact| knowledge.due(fact)).min();
    assert_eq!(first, Some(Some(Day(8))));
}

#[test]
fn a_card_that_was_left_before_its_questions_has_them_asked_next_time() {
    let (mut knowledge, flag) = (beginner(), fact("Peru", Kind::Flag));
    knowledge.record(flag, Recall::Shown);
    knowledge.sleep();
    assert_eq!(Today::of(&world(), &knowledge).reviews, [flag]);
}

#[test]
fn practising_anyway_goes_through_the_whole_deck_before_it_repeats() {
    let (deck, mut knowledge, mut asked) = (words(30), beginner(), Vec::new());
    for fact in deck.facts() {
        knowledge.record(*fact, Recall::Right);
    }
    assert_eq!(Today::of(&deck, &knowledge).left(), 0);
    for _ in 0..3 {
        let mut round = Round::practice(&anyway(&deck, &knowledge), &knowledge, &mut Rng::new(1));
        play(&mut round, &mut knowledge, right);
        asked.extend(round.facts);
    }
    assert!(asked.len() == 30 && deck.facts().iter().all(|fact| asked.contains(fact)));
}

#[test]
fn a_test_asks_every_fact_once_in_an_order_of_its_own() {
    let deck =
        Deck::of_countries(|it, kind| it.continent() == Continent::Europe && kind == Kind::Flag);
    let test = |seed| Round::test(deck.facts().to_vec(), Day(1), &mut Rng::new(seed));
    let mut round = test(1);
    assert_ne!(round.facts, test(2).facts);
    play(&mut round, &mut beginner(), |_| Recall::Missed);
    assert_eq!((round.asked(), round.marks().len()), (45, 45));
}

#[test]
fn practising_the_misses_mends_them_and_leaves_the_score_as_it_was() {
    let (deck, mut knowledge) = (words(13), beginner());
    let mut attempt = Attempt::new(
        1,
        Round::test(deck.facts().to_vec(), Day(1), &mut Rng::new(1)),
    );
    let known = deck.facts()[0];
    play(&mut attempt.round, &mut knowledge, |fact| {
        if fact == known {
            Recall::Right
        } else {
            Recall::Missed
        }
    });
    let (score, mut sizes) = (attempt.score(), Vec::new());
    while let misses @ [_, ..] = &attempt.misses()[..] {
        sizes.push(misses.len());
        attempt.go_on_to(Round::practice(misses, &knowledge, &mut Rng::new(1)));
        play(&mut attempt.round, &mut knowledge, right);
    }
    assert_eq!(
        (sizes, attempt.score(), score.right),
        (vec![10, 2], score, 1)
    );
    let (grades, _) = attempt.grades(deck.set().unwrap());
    assert_eq!(grades[..2], [Grade::Found(0), Grade::FoundOnRetry]);
}

#[test]
fn the_best_score_has_the_most_right_and_then_the_shortest_time() {
    let score = |right, time| Score {
        right,
        count: 12,
        time,
    };
    assert_eq!(
        Score::best([score(9, 1), score(10, 50), score(10, 40)]),
        Some(score(10, 40))
    );
}

#[test]
fn a_flawless_learner_sees_the_world_in_66_days() {
    let (mut knowledge, mut days) = (beginner(), 0);
    while Fact::of_the_world().any(|fact| !knowledge.has_seen(fact)) {
        play_day(&world(), &mut knowledge, right);
        knowledge.sleep();
        days += 1;
    }
    assert_eq!(days, 66);
}

#[test]
fn a_countrys_reviews_are_asked_before_its_card_is_shown_for_another_kind() {
    let flags = ["India", "China"].map(|name| fact(name, Kind::Flag));
    let answers = flags.map(|flag| answer(1, flag, Recall::Missed));
    let mut knowledge = Knowledge::of(&answers, Day(2));
    let (_, answers) = play_day(&world(), &mut knowledge, |_| Recall::Right);
    assert!(answers[..2].iter().all(|it| flags.contains(&it.fact)));
    assert_eq!(answers[2].recall, Recall::Shown);
}

#[test]
fn the_forecast_holds_steady_for_a_learner_who_does() {
    let (mut knowledge, mut days) = (beginner(), Vec::new());
    for _ in 0..12 {
        play_day(&world(), &mut knowledge, |_| Recall::Right);
        days.push(finish(&world(), &knowledge).unwrap().0);
        knowledge.sleep();
    }
    assert!(
        days.windows(2).all(|pair| pair[1] <= pair[0] + 1),
        "{days:?}"
    );
}

#[test]
fn the_forecast_is_near_the_day_on_which_a_steady_learner_knows_them_all() {
    for (deck, misses_in_20) in [(world(), 1), (world(), 3), (words(40), 2)] {
        let (mut knowledge, mut rng, mut forecast) = (beginner(), Rng::new(5), None);
        while deck
            .facts()
            .iter()
            .any(|&fact| knowledge.standing(fact) != Standing::Known)
        {
            knowledge.sleep();
            play_day(&deck, &mut knowledge, |_| {
                match rng.below(20) < misses_in_20 {
                    true => Recall::Missed,
                    false => Recall::Right,
                }
            });
            if knowledge.day() == Day(if deck.set().is_some() { 2 } else { 30 }) {
                forecast = finish(&deck, &knowledge);
            }
        }
        let (forecast, real) = (forecast.unwrap().0, knowledge.day().0);
        assert!(
            (forecast - real).abs() <= 2.max(real / 8),
            "{forecast}, {real}"
        );
    }
}
