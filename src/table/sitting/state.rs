//! A game's reducer, and the one owner of its round. The game plays the moves; what comes between
//! rounds is decided here, in the same way for all.

mod dealing;
mod endings;
mod following;
mod sets;

use std::rc::Rc;

use yew::Reducible;

use super::action::{Action, Change, Command, World};
use super::scene::{Remark, Scene};
use super::{Source, TableGame};
use crate::link::Route;
use crate::rules::daily::Timing;
use crate::rules::playable::Playable;
use crate::store::Save;
use crate::widgets::cue::Cue;

#[derive(Clone, PartialEq)]
pub struct Sitting<G: TableGame> {
    pub source: Source,
    pub scene: Scene<G::Round>,
    pub board: G,
    /// Of the next move.
    pub timing: Timing,
    /// Counts the scenes after the first, so that each is mounted afresh.
    pub number: u32,
    /// Whether a scene has changed or a round has ended since the page opened.
    pub has_moved_on: bool,
    pub remark: Option<Remark>,
    /// Whether an ending that is not on the table can be shown again.
    pub can_look_back: bool,
    /// Whether another round is under way, and comes after the ending of this one.
    pub has_round_waiting: bool,
    /// The attempt at a set that a fresh start has just replaced.
    pub set_aside: Option<Rc<Save<G::Round>>>,
    /// For the effect that makes a sound: what the last move was, and its step.
    pub cue: Option<(Cue, u32)>,
    /// For the effect that saves, oldest first.
    pub unsaved: Vec<Change<G::Round>>,
    /// For the effect that leaves for another page.
    pub onward: Option<Route>,
}

impl<G: TableGame> Reducible for Sitting<G> {
    type Action = Action<G>;

    fn reduce(self: Rc<Self>, action: Action<G>) -> Rc<Self> {
        let mut next = (*self).clone();
        match action {
            Action::Play(action) => next.play(action),
            Action::Command(command, world) => next.obey(command, &world),
            Action::Saved(_, Some(rival)) => {
                next.unsaved.clear();
                next.show_save(Rc::new(rival));
            }
            Action::Saved(count, None) => {
                next.unsaved = self.unsaved.iter().skip(count).cloned().collect()
            }
        }
        Rc::new(next)
    }
}

impl<G: TableGame> Sitting<G> {
    /// Resumes the round that the address names, or deals one. After a reload or Back, `bookmark`
    /// is the round whose ending was showing, and that shows again.
    pub fn open(source: Source, world: &World<G::Round>, bookmark: Option<u64>) -> Self {
        let mut sitting = Self {
            source,
            scene: Scene::Choosing,
            board: G::default(),
            timing: world.timing,
            number: 0,
            has_moved_on: false,
            remark: None,
            can_look_back: false,
            has_round_waiting: false,
            set_aside: None,
            cue: None,
            unsaved: Vec::new(),
            onward: None,
        };
        match world
            .last_ended
            .clone()
            .filter(|save| Some(save.id) == bookmark && !sitting.is_kept_back(save, world))
        {
            Some(ended) => sitting.show_save(ended),
            None => {
                sitting.resume_or_deal(world);
                sitting.close_finished_set(world);
            }
        }
        sitting.follow_options(world);
        sitting.translate(world);
        sitting.look_around(world);
        Self {
            number: 0,
            has_moved_on: false,
            ..sitting
        }
    }

    /// The round on the board, under way or over.
    pub fn save(&self) -> Option<&Rc<Save<G::Round>>> {
        match &self.scene {
            Scene::Playing(save) => Some(save),
            Scene::Choosing | Scene::Summary { .. } | Scene::Settled(_) | Scene::Goodbye => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.save().is_some_and(|save| save.round.finished())
    }

    pub fn is_started(&self) -> bool {
        self.save().is_some_and(|save| save.round.started())
    }

    fn play(&mut self, action: G::Action) {
        if let Some(before) = self.save().filter(|_| !self.is_over()).cloned() {
            let mut round = before.round.clone();
            self.board.reduce(&mut round, action);
            if round != before.round {
                self.advance(before, round);
            }
        }
    }

    fn obey(&mut self, command: Command, world: &World<G::Round>) {
        self.follow_date(world);
        match command {
            Command::OfferToGiveUp => self.offer_to_give_up(world),
            Command::PlayOn => self.remark = None,
            Command::GiveUp => self.give_up(world),
            Command::Choose(mode) => self.choose(mode, world),
            Command::Again => self.again(world),
            Command::LookBack => self.look_back(world),
            Command::Exit => self.show(Scene::Goodbye),
            Command::WrongKey => self.remark = Some(Remark::WrongKey),
            Command::StartSetAgain => self.start_set_again(world),
            Command::UndoStart => self.undo_start(world),
            Command::RetryMissed => self.retry_missed(world),
            Command::EndRetry => self.end_retry(world),
            Command::Translate => self.translate(world),
            Command::Follow => {
                self.follow_other_tabs(world);
                self.follow_options(world);
            }
        }
        self.look_around(world);
    }

    fn advance(&mut self, before: Rc<Save<G::Round>>, round: G::Round) {
        let after = Rc::new(Save {
            timing: self.timing,
            ..before.advanced(round)
        });
        self.has_moved_on |= after.round.finished();
        (self.remark, self.set_aside) = (None, None);
        let cue = after
            .round
            .outcome()
            .map_or_else(|| G::cue(&before.round, &after.round), Cue::End);
        self.cue = Some((cue, after.step));
        self.scene = Scene::Playing(after.clone());
        self.unsaved.push(Change {
            slot: self.source.slot(),
            before: Some(before),
            after,
        });
    }

    fn show(&mut self, scene: Scene<G::Round>) {
        (self.scene, self.board) = (scene, G::default());
        (self.remark, self.cue) = (None, None);
        self.number += 1;
        self.has_moved_on = true;
    }

    fn show_save(&mut self, save: Rc<Save<G::Round>>) {
        match self.attempt(&save.progress) {
            Some(attempt) if attempt.is_over() => self.show(Scene::Summary {
                save,
                shows_answers: false,
            }),
            Some(_) | None => self.show(Scene::Playing(save)),
        }
    }

    fn put_down(&mut self, save: Save<G::Round>) {
        let after = Rc::new(save);
        self.show_save(after.clone());
        self.unsaved.push(Change {
            slot: self.source.slot(),
            before: None,
            after,
        });
    }
}
