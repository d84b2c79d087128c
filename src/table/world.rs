//! All that a reducer knows of the outside. It is handed in with a command, so that the reducer
//! reads no clock, no entropy and no storage.

use std::rc::Rc;

use super::TableGame;
use crate::rules::countries::Lexicon;
use crate::rules::daily::{Day, Timing};
use crate::rules::mode::Mode;
use crate::rules::rng::Rng;
use crate::store::{History, Save, Settings};

pub struct World<G: TableGame> {
    pub today: Day,
    /// Whether a move made now is early, on time or late.
    pub timing: Timing,
    pub seed: u64,
    pub settings: Settings,
    pub lexicon: Lexicon,
    pub history: Rc<History>,
    pub memory: G::Memory,
    pub last_ended: Option<Rc<Save<G::Round>>>,
    /// An imported round, which waits until the slot's own round has ended.
    pub parked: Option<Rc<Save<G::Round>>>,
    /// What the slot holds.
    pub saved: Option<Rc<Save<G::Round>>>,
}

impl<G: TableGame> World<G> {
    /// Gives a round that was just dealt an id of its own.
    pub fn new_save(&self, mode: Mode, round: G::Round) -> Save<G::Round> {
        Save::new(Rng::new(!self.seed).next_u64(), mode, round)
    }
}
