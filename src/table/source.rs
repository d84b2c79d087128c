//! Where a page's rounds come from, where they are saved, and what follows each.

use std::ops::Deref;
use std::rc::Rc;

use super::{TableGame, World};
use crate::link::Route;
use crate::rules::countries::Lexicon;
use crate::rules::daily::{Day, Timing};
use crate::rules::mode::Mode;
use crate::store::{History, Record, Save, Settings, Slot, Store};

/// What follows an ending.
pub enum Next<R> {
    /// A new round, unless one is waiting.
    Another,
    /// This round, unless another tab has gone further.
    Round(Save<R>),
    Page(Route),
}

/// The first three methods are all that free play needs. Only [`Self::on_saved`] changes anything.
pub trait Source<G: TableGame> {
    fn slot(&self) -> Slot;

    /// The mode of the next round. `None` if the player has to choose one.
    fn mode(&self, settings: &Settings) -> Option<Mode>;

    /// Makes a new round to replace `held`, the slot's own.
    fn deal(
        &self,
        mode: Mode,
        held: Option<&Save<G::Round>>,
        world: &World<G>,
    ) -> Option<Save<G::Round>>;

    fn next(&self, _ended: &Save<G::Round>, _world: &World<G>) -> Next<G::Round> {
        Next::Another
    }

    /// Whether a round fits the settings that its mode doesn't cover, such as the chances. If not,
    /// and it has no move in it, it is dealt again.
    fn suits(&self, _round: &G::Round, _settings: &Settings) -> bool {
        true
    }

    /// Whether a round with no move in it changes to the player's language.
    fn follows_language(&self) -> bool {
        true
    }

    /// Called once a move is saved, to write anything else that the move changes.
    fn on_saved(&self, _store: &mut Store, _before: &Save<G::Round>, _after: &Save<G::Round>) {}

    // For a source with one round only.

    /// The round's record, once it has ended here or on a device whose export was imported.
    fn counted<'a>(&self, _history: &'a History) -> Option<&'a Record> {
        None
    }

    /// The date that the round belongs to, if it can be played late.
    fn day(&self) -> Option<Day> {
        None
    }

    /// Whether a move made today is early, on time or late, judging by storage alone.
    fn timing(&self, _store: &Store, _today: Day) -> Timing {
        Timing::OnTime
    }

    // For a series of rounds.

    /// Whether an ending has a single button that goes on, in place of "Play again?".
    fn is_series(&self) -> bool {
        false
    }

    /// Whether this save is past the last round, and so shows a summary.
    fn is_complete(&self, _save: &Save<G::Round>) -> bool {
        false
    }

    /// Whether a reload or Back may show this ending, now that the slot holds `held`.
    fn may_reopen(&self, _ended: &Save<G::Round>, _held: &Save<G::Round>) -> bool {
        true
    }

    /// Whether "Last result" may show this ending, from the round that is `shown`.
    fn may_look_back(&self, _ended: &Save<G::Round>, _shown: Option<&Save<G::Round>>) -> bool {
        true
    }
}

/// Hides the source's type, so that a game's reducer is compiled once for all its pages.
#[derive(Clone)]
pub struct AnySource<G: TableGame>(Rc<dyn Source<G>>);

impl<G: TableGame> AnySource<G> {
    pub fn new(source: impl Source<G> + 'static) -> Self {
        Self(Rc::new(source))
    }

    pub(super) fn read_world(
        &self,
        store: &Store,
        lexicon: &Lexicon,
        today: Day,
        seed: u64,
    ) -> World<G> {
        let slot = self.slot();
        World {
            today,
            timing: self.timing(store, today),
            seed,
            settings: store.settings().clone(),
            lexicon: lexicon.clone(),
            history: store.history().clone(),
            memory: G::memory(store),
            last_ended: store.last_ended(slot).map(Rc::new),
            parked: store
                .next_parked(slot)
                .filter(|_| slot.is_free())
                .map(Rc::new),
            saved: store.peek(slot).map(Rc::new),
        }
    }
}

impl<G: TableGame> Deref for AnySource<G> {
    type Target = dyn Source<G>;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl<G: TableGame> PartialEq for AnySource<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
