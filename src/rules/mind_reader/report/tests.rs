use super::super::players::*;
use super::*;

fn claims_a_habit(report: &Report) -> bool {
    report.favourite.is_some() || report.reactions.iter().any(|after| after.habit.is_some())
}

#[test]
fn random_players_are_seldom_told_of_a_habit_or_of_more_than_luck() {
    for throws in [10, 30, 100] {
        let report = |seed| Report::of(&against_random(RANDOM, throws, seed));
        let reports: Vec<_> = (0..4000).map(report).collect();
        let habits = reports
            .iter()
            .filter(|report| claims_a_habit(report))
            .count();
        let unlucky = reports
            .iter()
            .filter(|report| report.luck.beyond_luck)
            .count();
        assert!(
            habits <= 200 && unlucky <= 200,
            "{throws} throws: {habits}, {unlucky}"
        );
    }
}

#[test]
fn an_empty_match_claims_nothing() {
    let report = Report::of(&[]);
    assert!(!claims_a_habit(&report) && !report.luck.beyond_luck);
    assert_eq!(report.luck.percent, 100);
}

#[test]
fn each_shift_is_counted_under_the_outcome_before_it() {
    let report = Report::of(&history("RRPRS", "SPPPS"));
    assert_eq!(report.throws, [3, 1, 1]);
    assert_eq!(
        report.reactions.map(|reaction| reaction.after),
        Outcome::ALL
    );
    assert_eq!(
        report.reactions.map(|reaction| reaction.shifts),
        [[1, 0, 0], [0, 1, 1], [0, 0, 1]]
    );
    assert_eq!((report.luck.wins, report.luck.losses), (1, 2));
}

#[test]
fn a_favourite_needs_18_throws_in_30() {
    let report = |papers| {
        let player = "P".repeat(papers) + &"RS".repeat(15)[papers..];
        Report::of(&history(&player, &"R".repeat(30)))
    };
    assert_eq!(report(17).favourite, None);
    assert_eq!(report(18).favourite, Some(Throw::Paper));
}

#[test]
fn win_stay_lose_shift_is_found_out() {
    let report = Report::of(&against_random(WIN_STAY_LOSE_SHIFT, 60, 1));
    let habits = report.reactions.map(|reaction| reaction.habit);
    assert_eq!(habits, [Shift::Stay, Shift::Up, Shift::Up].map(Some));
}

#[test]
fn luck_is_the_two_sided_chance_rounded_up() {
    for (wins, losses, percent, beyond_luck) in [
        (5, 5, 100, false),
        (1, 0, 100, false),
        (3, 0, 25, false),
        (0, 5, 7, false),
        (0, 6, 4, true),
        (15, 5, 5, true),
        (0, 100, 1, true),
    ] {
        let luck = Luck::of(wins, losses);
        assert_eq!((luck.percent, luck.beyond_luck), (percent, beyond_luck));
    }
}

#[test]
fn the_fewest_throws_are_the_fewest_that_can_show_a_habit() {
    let favourite = |count| Report::of(&history(&"R".repeat(count), &"P".repeat(count))).favourite;
    assert_eq!(favourite(Report::FEWEST_THROWS - 1), None);
    assert_eq!(favourite(Report::FEWEST_THROWS), Some(Throw::Rock));
}
