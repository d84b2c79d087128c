//! Tabs share storage, and hear of each other's changes late or never.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::store::Refused;

impl Store {
    /// The copy in the slot, if a tab that shows this one should change to it.
    fn rival(&self, slot: Slot, shown: &Save) -> Option<Save> {
        self.peek(slot)
            .filter(|saved| shown.gives_way_to(saved, self.history()))
    }
}

/// A tab and the round that it shows, driven as the table drives them.
struct Player {
    store: Store,
    shown: Save,
}

impl Player {
    fn resume_or_deal(&mut self, id: u64) {
        let saved = self.store.load::<Round>(SLOT);
        self.shown = saved
            .filter(|save| !save.has_ended(self.store.history()))
            .unwrap_or_else(|| {
                self.store.deal(SLOT, &dealt(id));
                dealt(id)
            });
    }

    fn make_move(&mut self, rng: &mut Rng, now: u64) {
        let after = match random::one_in(rng, 2) {
            true => guessed(&self.shown, SECRET),
            false => random::moved(rng, &self.shown),
        };
        self.shown = self
            .store
            .save(SLOT, &self.shown, &after, now)
            .unwrap_or(after);
    }

    fn follow(&mut self) {
        self.store.catch_up();
        if let Some(rival) = self.store.rival(SLOT, &self.shown) {
            self.shown = rival;
        }
    }
}

#[test]
fn tabs_interleaved_at_random_count_every_finished_round_once() {
    for seed in 0..12 {
        let (rng, storage) = (&mut Rng::new(seed), InMemory::default());
        let mut players = [0; 3].map(|id| Player {
            store: tab(&storage),
            shown: dealt(id),
        });
        let mut first_endings = BTreeMap::new();
        for tick in 1..1200 {
            let player = &mut players[rng.below(2 + seed as usize % 2)];
            match rng.below(20) {
                // Some runs have tabs that never hear from each other.
                0..=2 if seed % 3 > 0 => player.follow(),
                3 if seed % 3 > 0 => {
                    player.store = tab(&storage);
                    player.resume_or_deal(tick);
                }
                _ if player.shown.round.finished() => player.resume_or_deal(tick),
                _ => player.make_move(rng, NOW + tick),
            }
            if let Some(outcome) = player.shown.round.outcome() {
                first_endings.entry(player.shown.id).or_insert(outcome);
            }
        }
        assert!(
            keys_with(&storage, ":pack:").len() >= 2,
            "too short to pack"
        );
        let stores = players.map(|player| player.store);
        for mut store in stores.into_iter().chain([tab(&storage)]) {
            store.catch_up();
            let records = store.history().records();
            let counted: BTreeMap<_, _> = records
                .iter()
                .map(|record| (record.id, record.outcome))
                .collect();
            assert_eq!(counted, first_endings, "seed {seed}");
            assert_eq!(records.len(), first_endings.len());
            assert!(!store.has_damaged_data());
        }
    }
}

/// Storage in which another tab wins a round just before this tab's nth call.
struct Interrupted {
    storage: InMemory,
    calls_left: Rc<RefCell<Option<usize>>>,
}

impl Interrupted {
    const OTHER_ROUND: u64 = 1000;

    fn storage(&self) -> &InMemory {
        let calls_left = self
            .calls_left
            .replace_with(|left| left.and_then(|left| left.checked_sub(1)));
        if calls_left == Some(0) {
            tab(&self.storage).record(record(
                Self::OTHER_ROUND,
                Mode::Variant(Variant::Liar),
                Outcome::Won,
            ));
        }
        &self.storage
    }
}

impl KeyValue for Interrupted {
    fn keys(&self) -> Vec<String> {
        self.storage().keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage().get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.storage().set(key, value)
    }

    fn remove(&self, key: &str) {
        self.storage().remove(key);
    }
}

/// Checks a new tab after each way in which one tab can pack in the middle of another's packing.
fn when_two_tabs_pack_at_once(check: impl Fn(Store, usize)) {
    for call in 0.. {
        let (storage, calls_left) = (InMemory::default(), Rc::default());
        let interrupted = Interrupted {
            storage: storage.clone(),
            calls_left: Rc::clone(&calls_left),
        };
        let mut store = Store::open(Box::new(interrupted), 0);
        for id in 0..64 {
            calls_left.replace((id == 63).then_some(call));
            store.record(record(id, Mode::Variant(Variant::Liar), Outcome::Won));
        }
        if calls_left.take().is_some() {
            return assert!(call > 64, "nothing was packed");
        }
        store.catch_up();
        assert_eq!(store.history(), tab(&storage).history(), "call {call}");
        check(tab(&storage), call);
    }
}

#[test]
fn two_tabs_packing_at_once_lose_nothing() {
    let expected: Vec<u64> = (0..64).chain([Interrupted::OTHER_ROUND]).collect();
    when_two_tabs_pack_at_once(|store, call| assert_eq!(ids(&store), expected, "call {call}"));
}

#[test]
fn two_tabs_packing_at_once_report_no_damage() {
    when_two_tabs_pack_at_once(|store, call| assert!(!store.has_damaged_data(), "call {call}"));
}

#[test]
fn a_tab_that_is_behind_cannot_undo_a_miss() {
    let (storage, mut ahead) = device();
    let mut behind = tab(&storage);
    let further = play(&mut ahead, 1, &[10, 20]);
    let rival = behind.save(SLOT, &dealt(1), &guessed(&dealt(1), 90), NOW);
    assert_eq!(rival.as_ref(), Some(&further));
    assert_eq!(tab(&storage).load::<Round>(SLOT), Some(further));
}

#[test]
fn a_finished_copy_beats_one_with_more_moves() {
    let (storage, mut first) = device();
    play(&mut first, 1, &[10, 20]);
    let won = guessed(&dealt(1), SECRET);
    assert_eq!(tab(&storage).save(SLOT, &dealt(1), &won, NOW), None);
    assert_eq!(first.rival(SLOT, &guessed(&dealt(1), 10)), Some(won));
}

#[test]
fn a_round_lost_in_one_tab_cannot_be_won_in_another() {
    let (storage, mut first) = device();
    let mut second = tab(&storage);
    let lost = play(&mut first, 1, &[1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(
        second.save(SLOT, &dealt(1), &guessed(&dealt(1), SECRET), NOW + 1),
        Some(lost)
    );
    second.catch_up();
    assert_eq!(
        second.history().find(1).map(|record| record.outcome),
        Some(Outcome::Lost)
    );
}

#[test]
fn finishing_a_round_leaves_another_tabs_round_in_the_slot() {
    let (storage, mut first) = device();
    let theirs = play(&mut tab(&storage), 2, &[10]);
    assert_eq!(
        first.save(SLOT, &dealt(1), &guessed(&dealt(1), SECRET), NOW),
        None
    );
    assert_eq!(ids(&tab(&storage)), [1]);
    assert_eq!(first.load::<Round>(SLOT), Some(theirs));
}

#[test]
fn following_another_tab_writes_nothing() {
    let (storage, mut player) = device();
    let mut watcher = tab(&storage);
    for id in 0..70 {
        win(&mut player, id);
        let before = storage.entries();
        watcher.catch_up();
        watcher.rival(SLOT, &dealt(id));
        assert_eq!(storage.entries(), before);
        assert_eq!(watcher.history(), player.history());
    }
}

#[test]
fn what_one_tab_erases_no_other_brings_back() {
    let (storage, mut first) = device();
    win(&mut first, 1);
    tab(&storage).erase_everything();
    first.catch_up();
    first.unlock();
    win(&mut first, 2);
    assert_eq!(ids(&first), [2]);
    assert_eq!(ids(&tab(&storage)), [2]);
}

#[test]
fn two_tabs_that_both_write_first_take_neither_for_an_erasure() {
    // A browser's tabs see each other's writes a moment late.
    let ((here, mut first), (there, mut second)) = (device(), device());
    win(&mut first, 1);
    win(&mut second, 2);
    for (key, value) in here.entries().into_iter().chain(there.entries()) {
        here.put(&key, &value);
        there.put(&key, &value);
    }
    first.catch_up();
    second.catch_up();
    assert_eq!((first.erasures(), second.erasures()), (0, 0));
}
