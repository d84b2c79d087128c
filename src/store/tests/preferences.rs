//! Settings, the draft of a word list, and the Mind Reader's memory.

use std::fmt::Debug;

use super::*;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::rps::{Exchange, Length, Match, Opponent, Throw};
use crate::rules::words::Drawing;
use crate::store::{Draft, MatchLength, Setting, Shortcuts, Theme};

const MATCH: Slot = Slot::Free(Game::Rps);

/// Returns the setting's key.
fn check<S: Setting + Debug>(default: S) -> &'static str {
    let (storage, mut store) = device();
    assert_eq!(store.setting::<S>(), default);

    storage.put(&format!("parlour:v1:{}", S::KEY), "scribble");
    assert_eq!(store.setting::<S>(), default);
    for value in S::values() {
        store.choose(value);
        assert_eq!(tab(&storage).setting::<S>(), value);
    }
    assert!(store.damaged_data().contains("scribble"));
    S::KEY
}

#[test]
fn every_setting_has_its_own_key_a_default_and_a_name_for_each_value() {
    let keys = [
        check(Theme::System),
        check(Shortcuts::On),
        check(Drawing::Gallows),
        check(Chances::USUAL),
        check(Pool::World),
        check(Range::Hundred),
        check(MatchLength(None)),
    ];
    assert_eq!(std::collections::BTreeSet::from(keys).len(), keys.len());
}

#[test]
fn a_draft_comes_back_as_it_was_typed() {
    let (rng, (storage, mut store)) = (&mut Rng::new(1), device());
    storage.put("parlour:v1:draft", "scribble");
    for _ in 0..300 {
        let draft = Draft {
            title: random::text(rng, 10),
            words: random::text(rng, 100),
            chances: random::one_of(rng, &Chances::ALL),
            drawing: random::one_of(rng, &[Drawing::Gallows, Drawing::Balloons]),
        };
        store.keep_draft(&draft);
        assert_eq!(tab(&storage).draft(), Some(draft));
    }
    assert!(store.damaged_data().contains("scribble"));
}

#[test]
fn a_huge_draft_cannot_fill_storage() {
    let (storage, mut store) = device();
    store.keep_draft(&Draft {
        words: "word\n".repeat(100_000),
        ..version_1::draft()
    });
    assert_eq!(storage.size(), 0);
}

/// Begins a match, and returns its exchanges.
fn throw_rocks(store: &mut Store, opponent: Opponent, count: usize) -> Vec<Exchange> {
    let mut contest = Match::new(opponent, Length::Throws(200), 1, store.memory());
    let mut save = Save::new(1, Mode::Against(opponent), Round::Rps(contest.clone()));
    store.deal(MATCH, &save);
    for _ in 0..count {
        contest.throw(Throw::Rock);
        let after = save.advanced(Round::Rps(contest.clone()));
        store.save(MATCH, &save, &after, NOW);
        save = after;
    }
    contest.exchanges().to_vec()
}

#[test]
fn the_mind_reader_remembers_its_own_latest_60_throws() {
    let (storage, mut store) = device();
    let played = throw_rocks(&mut store, Opponent::MindReader, 65);
    throw_rocks(&mut store, Opponent::Random, 3);
    assert_eq!(tab(&storage).memory(), played[5..]);
}

#[test]
fn forgetting_clears_the_memory_but_not_the_match_or_the_throw_on_the_table() {
    let (storage, mut store) = device();
    throw_rocks(&mut store, Opponent::MindReader, 5);
    throw_rocks(&mut store, Opponent::MindReader, 2);
    let progress = || match tab(&storage).load::<Round>(MATCH).unwrap().round {
        Round::Rps(contest) => contest.progress().clone(),
        other => panic!("not a match: {other:?}"),
    };
    let mut expected = progress();
    assert_eq!(expected.memory.len(), 5);
    expected.memory.clear();

    store.forget_me();
    assert_eq!(tab(&storage).memory(), []);
    assert_eq!(progress(), expected);
}
