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
    /// The end of a series, with the ending that the player has just come from.
    Summary {
        save: Rc<Save<R>>,
        came_from: Option<Rc<Save<R>>>,
    },
    /// A round that is over, and of which only the record is here.
    AlreadyPlayed(Record),
    Goodbye,
}

/// What the reducer has decided, and storage doesn't hold yet.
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
    /// Of the next move.
    pub timing: Timing,
    /// Whether an ending that is not on the table can be shown again.
    pub can_look_back: bool,
    /// Whether another round is under way, and comes after the ending of this one.
    pub has_round_waiting: bool,
    /// A save that the page may bring back, until the next move.
    pub replaced: Option<Rc<Save<G::Round>>>,
    /// For the effect that saves, oldest first.
    pub unsaved: Vec<Change<G::Round>>,
    /// For the effect that leaves for another page.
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

    /// What our slot holds, or is about to.
    pub fn saved(&self, world: &World<G>) -> Option<Rc<Save<G::Round>>> {
        let unsaved = self.unsaved.last().map(|change| &change.after);
        unsaved.or(world.saved.as_ref()).cloned()
    }

    /// Puts the round after a move on the table, to be saved.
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
        (self.scene, self.board) = (scene, G::default());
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
    pub fn put_down(&mut self, save: Save<G::Round>) {
        let after = Rc::new(save);
        self.show_save(after.clone());
        self.unsaved.push(Change {
            before: None,
            after,
        });
    }
}
