//! Settings, and the Mind Reader's memory.

use std::fmt::Debug;

use super::*;
use crate::games::rps::MatchLength;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::rps::{Exchange, Length, Match, Opponent, Throw};
use crate::rules::sets::Drawing;
use crate::store::{Setting, Shortcuts, Sound, Theme, Vibration};

const MATCH: Slot = Slot::Free(Game::Rps);

/// Returns the setting's name.
fn check<S: Setting + Debug>(default: S) -> &'static str {
    let (storage, mut store) = device();
    assert_eq!(store.setting::<S>(), default);

    storage.put(&format!("parlour:v2:setting:{}", S::NAME), "scribble");
    store.catch_up();
    assert_eq!(store.setting::<S>(), default);
    for &value in S::VALUES {
        store.choose(value);
        assert_eq!(tab(&storage).setting::<S>(), value);
    }
    S::NAME
}

#[test]
fn every_setting_has_its_own_key_a_default_and_a_name_for_each_value() {
    let keys = [
        check(Theme::System),
        check(Shortcuts(true)),
        check(Sound(false)),
        check(Vibration(false)),
        check(Drawing::Gallows),
        check(Chances::USUAL),
        check(Pool::World),
        check(Range::Hundred),
        check(MatchLength(None)),
    ];
    assert_eq!(std::collections::BTreeSet::from(keys).len(), keys.len());
}

/// Begins a match, and returns its exchanges.
fn throw_rocks(store: &mut Store, opponent: Opponent, count: usize) -> Vec<Exchange> {
    let mut contest = Match::new(opponent, Length::Throws(200), 1, store.memory());
    let mut save = Save::new(1, Mode::Against(opponent), Round::Rps(contest.clone()));
    store.deal(MATCH, &save);
    for _ in 0..count {
        let before = contest.clone();
        contest.throw(Throw::Rock);
        Memory::add_throws(store, &before, &contest);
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

    Memory::forget(&mut store);
    assert_eq!(tab(&storage).memory(), []);
    assert_eq!(progress(), expected);
}

#[test]
fn two_memories_join_and_what_they_share_is_remembered_once() {
    let rng = &mut Rng::new(7);
    let mut throw = || random::one_of(rng, &Throw::ALL);
    let played: Vec<_> = (0..100)
        .map(|_| Exchange {
            player: throw(),
            computer: throw(),
        })
        .collect();
    let (_, mut store) = device();
    store.put("", &Memory(played[99..].into()), 0);
    for (theirs, is_new, expected) in [
        (&played[..2], true, [&played[99..], &played[..2]].concat()),
        (&played[..25], true, [&played[99..], &played[..25]].concat()),
        (
            &played[..25],
            false,
            [&played[99..], &played[..25]].concat(),
        ),
        (&played[..30], true, [&played[99..], &played[..30]].concat()),
        (&played[20..80], true, played[20..80].into()),
        (&played[..60], false, played[20..80].into()),
    ] {
        let (_, mut other) = device();
        other.put("", &Memory(theirs.into()), 0);
        let count = store.import_from(&mut other).of(Memory::KEY).count;
        assert_eq!((count > 0, store.memory()), (is_new, expected));
    }
}

#[test]
fn forgetting_reaches_a_match_that_is_parked() {
    let (_, mut store) = device();
    throw_rocks(&mut store, Opponent::MindReader, 5);
    let mut contest = Match::new(Opponent::MindReader, Length::Throws(9), 2, store.memory());
    contest.throw(Throw::Rock);
    let save = Save::new(2, Mode::Against(Opponent::MindReader), Round::Rps(contest));
    store.take_in_save("rps", &Save { step: 1, ..save }.to_text());
    Memory::forget(&mut store);
    assert_eq!(
        store
            .next_parked::<Match>(MATCH)
            .unwrap()
            .round
            .progress()
            .memory,
        []
    );
}
