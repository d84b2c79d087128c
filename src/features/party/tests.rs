use std::rc::Rc;

use yew::Reducible;

use super::reducer::{Action, Hand, Pair};
use crate::games::{hangman, high_low};
use crate::rules::alphabet::Alphabet;
use crate::rules::game::Game;
use crate::rules::hangman::Chances;
use crate::rules::high_low::Range;
use crate::rules::party::{Play, Series, Side, hide_number, hide_word};
use crate::rules::rng::Rng;
use crate::rules::rps::Throw;
use crate::store::Store;
use crate::store::in_memory::InMemory;
use crate::table::Command;

fn after(game: Game, actions: impl IntoIterator<Item = Action>) -> Rc<Pair> {
    actions.into_iter().fold(
        Rc::new(Pair::open(game, Series::default(), false)),
        Pair::reduce,
    )
}

fn word(word: &str) -> Action {
    Action::Hide(hide_word(word, "clue", &[Alphabet::ENGLISH], Chances::ALL[0]).unwrap())
}

fn hand(throw: Throw, after: usize) -> Hand {
    Hand { throw, after }
}

fn exchanges(pair: &Pair) -> usize {
    match pair.bout().map(|bout| &bout.play) {
        Some(Play::Throws(throws)) => throws.exchanges().len(),
        _ => 0,
    }
}

fn any_action(pair: &Pair, rng: &mut Rng) -> Action {
    let (throw, side) = (
        hand(rng.pick(&Throw::ALL).unwrap(), exchanges(pair)),
        rng.pick(&Side::BOTH).unwrap(),
    );
    let commands = [Command::Again, Command::GiveUp, Command::OfferToGiveUp];
    match (pair.game, rng.below(6)) {
        (_, 0) => Action::Ready,
        (_, 1) => Action::Command(rng.pick(&commands).unwrap()),
        (Game::Hangman, 2) => word("año"),
        (Game::Hangman, _) => Action::Hangman(hangman::Action::Letter(
            rng.pick(&['a', 'ñ', 'o', 'x', 'y', 'z']).unwrap(),
        )),
        (Game::HighLow, 2) => Action::Hide(hide_number("3", Range::Twenty).unwrap()),
        (Game::HighLow, 3) => Action::HighLow(high_low::Action::Point(rng.below(9) as u16)),
        (Game::HighLow, _) => Action::HighLow(high_low::Action::Guess),
        (_, 2) => Action::Throw(throw),
        _ => Action::ThrowBy(side, throw),
    }
}

#[test]
fn any_play_survives_a_reload_at_every_step_and_counts_for_nobody_else() {
    let (mut rng, storage) = (Rng::new(1), InMemory::default());
    let mut endings = 0;
    for game in Game::FOR_TWO.repeat(20) {
        for now in 0..25 {
            let mut store = Store::open(Box::new(storage.clone()), 1);
            let before = Rc::new(Pair::open(
                game,
                store.get::<Series>("").unwrap_or_default(),
                true,
            ));
            let pair = (0..2).fold(before.clone(), |pair, _| {
                let action = any_action(&pair, &mut rng);
                pair.reduce(action)
            });
            store.put("", &pair.series, now);
            assert_eq!(store.get::<Series>("").unwrap_or_default(), pair.series);
            assert!(store.history().records().is_empty() && store.memory().is_empty());
            endings += u32::from(pair.series.score != before.series.score);
            assert_eq!(pair.series.score.iter().sum::<u32>(), endings);
        }
    }
    assert!(endings > 30, "{endings}");
}

#[test]
fn one_command_leads_from_an_ending_to_the_other_players_secret() {
    let won = || {
        [
            word("a"),
            Action::Ready,
            Action::Hangman(hangman::Action::Letter('a')),
        ]
    };
    let ended = after(Game::Hangman, won());
    assert_eq!((ended.turn(), ended.series.score), (None, [0, 1]));
    assert_eq!(
        Pair::open(Game::Hangman, ended.series.clone(), true).turn(),
        None
    );

    let revisited = Pair::open(Game::Hangman, ended.series.clone(), false);
    let next = ended.reduce(Action::Command(Command::Again));
    assert_eq!((next.bout(), next.turn()), (None, Some(Side::Two)));
    assert_eq!(revisited.series, next.series);
}

#[test]
fn a_secret_can_be_taken_back_only_before_the_device_is_passed() {
    assert!(
        after(Game::Hangman, [word("a"), Action::Unhide])
            .bout()
            .is_none()
    );
    assert!(
        after(Game::Hangman, [word("a"), Action::Ready, Action::Unhide])
            .bout()
            .is_some()
    );
}

#[test]
fn every_first_throw_sounds_alike_and_a_second_tap_is_no_throw() {
    let sounds = Throw::ALL.map(|throw| {
        let throw = hand(throw, 0);
        let pair = after(Game::Rps, [Action::Throw(throw), Action::Throw(throw)]);
        assert_eq!(pair.turn(), Some(Side::Two));
        pair.table.sound
    });
    assert!(sounds[0].is_some() && sounds.iter().all(|sound| *sound == sounds[0]));
}

#[test]
fn a_new_match_can_be_undone_and_another_tab_takes_no_ending_away() {
    let ended = after(
        Game::Hangman,
        [
            word("a"),
            Action::Ready,
            Action::Hangman(hangman::Action::Letter('a')),
        ],
    );
    let fresh = ended.clone().reduce(Action::NewMatch);
    assert_eq!(fresh.series, Series::default());
    assert_eq!(fresh.reduce(Action::NewMatch).series, ended.series);

    let other_tab = Pair::open(Game::Hangman, ended.series.clone(), false);
    let following = ended.reduce(Action::Follow(other_tab.series));
    assert_eq!(following.turn(), None);
    assert_eq!(following.changes(), None);
    assert!(following.reduce(Action::NewMatch).changes().is_some());
}

#[test]
fn an_unreadable_round_is_set_aside_and_costs_no_score() {
    let storage = InMemory::default();
    let round = r#"{"game":"x","setter":1,"passing":false,"round":0}"#;
    storage.put(
        "parlour:v2:two:match",
        &format!(r#"{{"changed":1,"score":[2,1],"setter":2,"rounds":[{round}]}}"#),
    );
    let mut store = Store::open(Box::new(storage), 1);
    assert_eq!(store.get::<Series>("").unwrap_or_default().score, [2, 1]);
    store.put("", &Series::default(), 2);
    assert!(store.damaged_data().contains(round));
}

#[test]
fn a_throw_made_before_an_exchange_is_drawn_does_not_begin_the_next() {
    let exchanged = after(
        Game::Rps,
        Side::BOTH.map(|side| Action::ThrowBy(side, hand(Throw::Rock, 0))),
    );
    assert_eq!(exchanges(&exchanged), 1);
    for (shown, is_taken) in [(0, false), (1, true)] {
        let next = hand(Throw::Paper, shown);
        for action in [Action::Throw(next), Action::ThrowBy(Side::Two, next)] {
            assert_eq!(exchanged.clone().reduce(action) != exchanged, is_taken);
        }
    }
}
