//! The reducer's state, and the few steps that everything else is made of.

use std::rc::Rc;

use crate::link::Route;
use crate::rules::daily::Timing;
use crate::rules::playable::Playable;
use crate::store::{Record, Save};
use crate::table::{AnySource, TableGame, TableState, World};

/// What is on the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene<R> {
    /// A round, under way or over.
    Playing(Rc<Save<R>>),
    /// The player has to choose a mode.
    Choosing,
    /// The end of a series. `came_from` is the last round, if the player has just left its ending.
    Summary {
        save: Rc<Save<R>>,
        came_from: Option<Rc<Save<R>>>,
    },
    /// A round that is over, when only its record is on this device.
    AlreadyPlayed(Record),
    Goodbye,
}

/// A change to the round that is not yet in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Change<R> {
    /// `None` for a round that was just dealt.
    pub before: Option<Rc<Save<R>>>,
    pub after: Rc<Save<R>>,
}

#[derive(Clone, PartialEq)]
pub struct Sitting<G: TableGame> {
    pub source: AnySource<G>,
    pub scene: Scene<G::Round>,
    pub board: G,
    pub table: TableState,
    /// Whether the next move would be early, on time or late.
    pub timing: Timing,
    /// Whether an ending that is not on the table can be shown again.
    pub can_look_back: bool,
    /// Whether another round is under way, and comes after the ending of this one.
    pub has_round_waiting: bool,
    /// The save that a fresh start replaced. The page may bring it back until the next move.
    pub replaced: Option<Rc<Save<G::Round>>>,
    /// What "Last result" has covered.
    pub covered: Option<Scene<G::Round>>,
    /// The changes that an effect has yet to save, oldest first.
    pub unsaved: Vec<Change<G::Round>>,
    /// The page to go to next. An effect does the navigation.
    pub onward: Option<Route>,
}

impl<G: TableGame> Sitting<G> {
    /// The round on the board, under way or over.
    pub fn shown(&self) -> Option<&Rc<Save<G::Round>>> {
        match &self.scene {
            Scene::Playing(save) => Some(save),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.shown().is_some_and(|save| save.round.finished())
    }

    pub fn is_started(&self) -> bool {
        self.shown().is_some_and(|save| save.round.started())
    }

    /// The save that our slot holds, or will hold once `unsaved` is written.
    pub fn saved(&self, world: &World<G>) -> Option<Rc<Save<G::Round>>> {
        let unsaved = self.unsaved.last().map(|change| &change.after);
        unsaved.or(world.saved.as_ref()).cloned()
    }

    /// Shows the round as it is after a move, and queues it to be saved.
    pub(super) fn advance(&mut self, before: Rc<Save<G::Round>>, round: G::Round) {
        self.table.note_move::<G>(&before.round, &round);
        let after = Rc::new(Save {
            timing: self.timing,
            ..before.advanced(round)
        });
        self.replaced = None;
        self.scene = Scene::Playing(after.clone());
        let before = Some(before);
        self.unsaved.push(Change { before, after });
    }

    pub(super) fn show(&mut self, scene: Scene<G::Round>) {
        (self.scene, self.board, self.covered) = (scene, G::default(), None);
        self.table.next_scene();
    }

    /// Shows a save that storage already holds.
    pub fn show_save(&mut self, save: Rc<Save<G::Round>>) {
        self.show(match self.source.is_complete(&save) {
            true => Scene::Summary {
                save,
                came_from: None,
            },
            false => Scene::Playing(save),
        });
    }

    /// Shows a save, and puts it in the slot in place of whatever is there.
    pub fn replace_save(&mut self, save: Save<G::Round>) {
        let after = Rc::new(save);
        self.show_save(after.clone());
        self.unsaved.push(Change {
            before: None,
            after,
        });
    }
}
