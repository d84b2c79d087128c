//! A game's reducer, and the one owner of its round. The game plays the moves; what comes between
//! rounds is decided here, in the same way for all.

use std::rc::Rc;

use yew::Reducible;

use super::action::{Action, Change, Command, World};
use super::scene::{Farewell, Remark, Scene};
use super::{Deal, Source, TableGame, onward};
use crate::link::{Route, Shared};
use crate::rules::daily::Day;
use crate::rules::outcome::Outcome;
use crate::rules::playable::Playable;
use crate::rules::rng::Rng;
use crate::store::{Mode, Save};

#[derive(Clone, PartialEq)]
pub struct Sitting<G: TableGame> {
    pub source: Source,
    pub scene: Scene<G::Round>,
    pub board: G,
    /// Counts the scenes after the first, so that each is mounted afresh.
    pub number: u32,
    /// Whether a scene has changed or a round has ended since the page opened.
    pub has_moved_on: bool,
    pub remark: Option<Remark>,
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
    /// Resumes the round that the address names, or deals one.
    pub fn open(world: &World<G::Round>) -> Self {
        let mut sitting = Self {
            source: world.addressed.clone(),
            scene: Scene::Choosing,
            board: G::default(),
            number: 0,
            has_moved_on: false,
            remark: None,
            unsaved: Vec::new(),
            onward: None,
        };
        sitting.resume_or_deal(world);
        sitting.follow_options(world);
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
            Scene::Choosing | Scene::Summary(_) | Scene::Farewell(_) => None,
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
        match command {
            Command::GiveUp => self.give_up(world),
            Command::Choose(mode) => self.choose(mode, world),
            Command::Again => self.again(world),
            Command::Exit => self.show(Scene::Farewell(Farewell::Goodbye)),
            Command::WrongKey => self.remark = Some(Remark::WrongKey),
            Command::StartSetAgain => self.deal(world),
            Command::Follow => {
                self.follow_date(world);
                self.follow_other_tabs(world);
                self.follow_options(world);
            }
        }
    }

    fn advance(&mut self, before: Rc<Save<G::Round>>, round: G::Round) {
        let after = Rc::new(before.advanced(round));
        self.has_moved_on |= after.round.finished();
        self.remark = None;
        self.scene = Scene::Playing(after.clone());
        self.unsaved.push(Change {
            slot: self.source.slot(),
            before: Some(before),
            after,
        });
    }

    fn show(&mut self, scene: Scene<G::Round>) {
        (self.scene, self.board, self.remark) = (scene, G::default(), None);
        self.number += 1;
        self.has_moved_on = true;
    }

    fn show_save(&mut self, save: Rc<Save<G::Round>>) {
        match self.source.word_set() {
            Some(set) if save.earlier.len() >= set.entries.len() => self.show(Scene::Summary(save)),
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

    /// What our slot holds, or is about to.
    fn saved(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        let slot = self.source.slot();
        let unsaved = self.unsaved.iter().rfind(|change| change.slot == slot);
        unsaved
            .map(|change| &change.after)
            .or(world.saved_in(slot))
            .cloned()
    }

    /// The same, unless it is spent.
    fn resumable(&self, world: &World<G::Round>) -> Option<Rc<Save<G::Round>>> {
        self.saved(world).filter(|save| match self.source {
            // A link can be played again, though it counts only once.
            Source::Link(..) => true,
            Source::Daily(..) if save.round.finished() => true,
            Source::Daily(..) | Source::Free(_) | Source::Liar | Source::Reverse => {
                !save.has_ended(&world.history)
            }
        })
    }

    fn resume_or_deal(&mut self, world: &World<G::Round>) {
        let offers_choice = self.source.mode(&world.settings).is_none();
        let was_played = self.source.day().is_some()
            && world.history.find(self.source.slot().fixed_id()).is_some();
        match self
            .resumable(world)
            .filter(|save| save.round.started() || !offers_choice)
        {
            Some(save) => self.show_save(save),
            None if was_played => self.show(Scene::Farewell(Farewell::AlreadyPlayed)),
            None => self.deal(world),
        }
    }

    fn deal(&mut self, world: &World<G::Round>) {
        let mode = self.source.mode(&world.settings);
        match mode.and_then(|mode| self.new_save(mode, Vec::new(), world)) {
            Some(save) => self.put_down(save),
            None => self.show(Scene::Choosing),
        }
    }

    fn new_save(
        &self,
        mode: Mode,
        earlier: Vec<Option<u8>>,
        world: &World<G::Round>,
    ) -> Option<Save<G::Round>> {
        let round = G::deal(&Deal {
            source: &self.source,
            mode,
            place: earlier.len(),
            seed: world.seed,
            settings: &world.settings,
            history: &world.history,
            memory: &world.memory,
            saved: self.resumable(world).as_deref(),
        })?;
        let id = if matches!(mode, Mode::Daily(_) | Mode::Challenge(_)) {
            self.source.slot().fixed_id()
        } else {
            Rng::new(!world.seed).next_u64()
        };
        Some(Save {
            day: self.source.day(),
            earlier,
            ..Save::new(id, mode, round)
        })
    }

    fn choose(&mut self, mode: Mode, world: &World<G::Round>) {
        // Another tab may have begun a round since this one offered the choice.
        if let Some(begun) = self.resumable(world).filter(|save| save.round.started()) {
            self.show_save(begun);
        } else if let Some(save) = self.new_save(mode, Vec::new(), world) {
            self.put_down(save);
        }
    }

    /// Before any move, and in a game that can't be lost, there is nothing to lose.
    fn give_up(&mut self, world: &World<G::Round>) {
        let Some(save) = self.save().filter(|_| !self.is_over()).cloned() else {
            return;
        };
        let mut round = save.round.clone();
        round.give_up();
        if save.round.started() && round.finished() {
            self.advance(save, round);
        } else {
            self.deal(world);
            self.remark = (!save.round.started()).then_some(Remark::Skipped);
        }
    }

    fn again(&mut self, world: &World<G::Round>) {
        let Some(save) = self.save().filter(|_| self.is_over()).cloned() else {
            return;
        };
        match (self.source.shared(), self.source.day()) {
            (Some(Shared::Words(_)), _) => self.next_word(&save, world),
            (Some(shared), _) => self.onward = Some(onward::free_play_like(shared)),
            (None, None) => self.resume_or_deal(world),
            (None, Some(_)) => match onward::next_daily(&world.history, world.today) {
                // Midnight has passed since the round was dealt, so the address stays as it is.
                Some(game) if world.addressed == Source::Daily(world.today, game) => {
                    self.move_to_addressed(world)
                }
                next => self.onward = Some(next.map_or(Route::Daily, Route::DailyGame)),
            },
        }
    }

    fn next_word(&mut self, finished: &Save<G::Round>, world: &World<G::Round>) {
        if let Some(further) = self.saved(world).filter(|save| save.id != finished.id) {
            return self.show_save(further);
        }
        let [misses, _] = finished.round.figures();
        let mut earlier = finished.earlier.clone();
        earlier.push((finished.round.outcome() == Some(Outcome::Won)).then_some(misses));
        let next = self.new_save(finished.mode, earlier.clone(), world);
        self.put_down(next.unwrap_or_else(|| Save {
            earlier,
            ..finished.clone()
        }));
    }

    fn move_to_addressed(&mut self, world: &World<G::Round>) {
        self.source = world.addressed.clone();
        self.resume_or_deal(world);
    }

    /// After midnight, a round under way finishes as its own day's, at an address that a reload
    /// brings it back from.
    fn follow_date(&mut self, world: &World<G::Round>) {
        if world.addressed == self.source
            || self.is_over()
            || self.scene == Scene::Farewell(Farewell::Goodbye)
        {
            return;
        }
        if !self.is_started() {
            self.move_to_addressed(world);
        } else if self.source.day() == Some(Day(world.today.0 - 1)) {
            self.onward = Some(Route::Yesterday(self.source.game()));
        }
    }

    fn follow_other_tabs(&mut self, world: &World<G::Round>) {
        if let (Some(ours), Some(saved)) = (self.save(), self.saved(world))
            && ours.gives_way_to(&saved, &world.history)
        {
            if saved.id == ours.id {
                self.show_save(saved);
            } else {
                self.resume_or_deal(world);
            }
        }
    }

    /// Options apply at once to a free round with no move in it.
    fn follow_options(&mut self, world: &World<G::Round>) {
        if let Some(save) = self
            .save()
            .filter(|_| self.source.is_free() && !self.is_started())
        {
            let mode = self.source.mode(&world.settings).unwrap_or(save.mode);
            if mode != save.mode || !G::suits(&save.round, &world.settings) {
                self.choose(mode, world);
            }
        }
    }
}
