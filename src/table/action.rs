//! All that can happen to a sitting. An action carries whatever it needs of the world, so that
//! the reducer reads no clock, no entropy and no storage.

use std::rc::Rc;

use super::{Source, TableGame};
use crate::rules::countries::Lexicon;
use crate::rules::daily::{Day, Timing};
use crate::rules::rps::Exchange;
use crate::store::{History, Mode, Save, Settings, Slot, Store, Stored};

pub enum Action<G: TableGame> {
    Play(G::Action),
    Command(Command, Box<World<G::Round>>),
    /// So many changes have been written. Where another tab had overtaken them, its copy follows.
    Saved(usize, Option<Save<G::Round>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Asks first, where there is something to lose.
    OfferToGiveUp,
    GiveUp,
    PlayOn,
    /// Play this opponent.
    Choose(Mode),
    Again,
    /// Show the latest ending again.
    LookBack,
    Exit,
    WrongKey,
    StartSetAgain,
    /// Go back to the attempt before that.
    UndoStart,
    RetryMissed,
    /// Leave the rest of a retry, and go back to the summary.
    EndRetry,
    /// Keep up with other tabs, the options and the date.
    Follow,
    /// The language has changed.
    Translate,
}

/// What lies outside a sitting, at one moment.
pub struct World<R> {
    pub today: Day,
    /// Of a move that is made now.
    pub timing: Timing,
    pub seed: u64,
    pub settings: Settings,
    pub lexicon: Lexicon,
    pub history: Rc<History>,
    pub memory: Vec<Exchange>,
    pub last_ended: Option<Rc<Save<R>>>,
    /// A round from another device, which waits for the slot's own to end.
    pub parked: Option<Rc<Save<R>>>,
    /// What the slot holds.
    pub saved: Option<Rc<Save<R>>>,
}

impl<R: Stored> World<R> {
    /// Changes nothing.
    pub fn read(store: &Store, source: &Source, lexicon: &Lexicon, today: Day, seed: u64) -> Self {
        let (slot, day) = (source.slot(), source.day());
        Self {
            today,
            timing: day.map(|day| store.timing(day, today)).unwrap_or_default(),
            seed,
            settings: store.settings(),
            lexicon: lexicon.clone(),
            history: store.history().clone(),
            memory: store.memory(),
            last_ended: store.last_ended(slot).map(Rc::new),
            parked: store
                .next_parked(slot)
                .filter(|_| source.is_free())
                .map(Rc::new),
            saved: store.peek(slot).map(Rc::new),
        }
    }
}

/// What the reducer has decided, and storage doesn't hold yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Change<R> {
    pub slot: Slot,
    /// `None` for a round that was just dealt.
    pub before: Option<Rc<Save<R>>>,
    pub after: Rc<Save<R>>,
}

impl<G: TableGame> Action<G> {
    /// Writes the changes in order, and returns the news for the reducer.
    pub fn save(changes: &[Change<G::Round>], store: &mut Store, now: u64) -> Self {
        if store.notice_erasure() {
            return Self::Saved(changes.len(), None);
        }
        let rival = changes.iter().find_map(|change| match &change.before {
            _ if change.slot == Slot::Nowhere => None,
            Some(before) => store.save(change.slot, before, &change.after, now),
            None => {
                store.deal(change.slot, &change.after);
                None
            }
        });
        Self::Saved(changes.len(), rival)
    }
}
