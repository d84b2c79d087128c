use wasm_bindgen_test::wasm_bindgen_test;

use crate::screen::Screen;

/// Answers each face-down throw with the key at the same place as it has in "RPS".
async fn answer_each_throw(screen: &Screen, keys: &str, throws: usize) {
    for _ in 0..throws {
        let on_table = screen.saved("rps", "onTable").as_string().unwrap();
        let place = "RPS".find(&on_table).unwrap();
        screen.press(&keys[place..=place]).await;
    }
}

const WINNING_KEYS: &str = "psr";
const LOSING_KEYS: &str = "srp";

#[wasm_bindgen_test]
async fn the_cheater_beats_every_throw() {
    for (key, ours, theirs) in [
        ("1", "Rock", "Paper"),
        ("2", "Paper", "Scissors"),
        ("3", "Scissors", "Rock"),
    ] {
        let screen = Screen::open("rps").await;
        screen.click("opponent-cheater").await;
        screen.press(key).await;
        assert_eq!(
            screen.text("feedback"),
            format!("You chose {ours}. The computer chose {theirs}. The computer wins.")
        );
        assert_eq!(screen.outcome(), "lost");
    }
}

/// One of the three would be missing from 100 rounds fewer than once in 10¹⁷ runs.
#[wasm_bindgen_test]
async fn the_random_player_wins_loses_and_ties() {
    let mut unseen = vec![("Scissors", "won"), ("Paper", "lost"), ("Rock", "tied")];
    for _ in 0..100 {
        let screen = Screen::open("rps").await;
        screen.click("opponent-random").await;
        screen.click("throw-rock").await;
        let (theirs, outcome) = (screen.text("computer-throw"), screen.outcome());
        unseen.retain(|&(throw, result)| !(theirs.ends_with(throw) && outcome == result));
        if unseen.is_empty() {
            return;
        }
    }
    panic!("Rock never met {unseen:?}");
}

#[wasm_bindgen_test]
async fn a_match_against_the_mind_reader_can_be_won_or_lost() {
    for (keys, outcome) in [(WINNING_KEYS, "won"), (LOSING_KEYS, "lost")] {
        let screen = Screen::open("rps").await;
        screen.click("opponent-mind-reader").await;
        answer_each_throw(&screen, keys, 30).await;
        assert_eq!(screen.outcome(), outcome);
        screen.assert_says("the match 30 to 0");
        screen.assert_says("Your habits");
    }
}

#[wasm_bindgen_test]
async fn the_daily_throws_can_be_won_or_lost() {
    for (keys, outcome) in [(WINNING_KEYS, "won"), (LOSING_KEYS, "lost")] {
        let screen = Screen::open("daily/rps").await;
        answer_each_throw(&screen, keys, 20).await;
        assert_eq!(screen.outcome(), outcome);
        screen.assert_says("the match 20 to 0");
    }
}
