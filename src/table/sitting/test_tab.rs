//! A browser tab without the browser: a sitting and a store, joined as `use_sitting` joins them.

use std::cell::Cell;
use std::rc::Rc;

use yew::Reducible;

use super::action::{Action, Step};
use super::steps::Sitting;
use crate::rules::countries::Lexicon;
use crate::rules::daily::Day;
use crate::rules::rng::Rng;
use crate::store::in_memory::InMemory;
use crate::store::{Save, Store};
use crate::table::{AnySource, Command, Source, TableGame};

pub const TODAY: Day = Day(40);
const NOW: u64 = 1_800_000_000_000;

pub struct Tab<G: TableGame> {
    pub store: Store,
    pub sitting: Rc<Sitting<G>>,
    pub lexicon: Lexicon,
    today: Day,
}

/// The same seeds in every run, and never one twice.
fn seed() -> u64 {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(0) });
    DRAWN.set(DRAWN.get() + 1);
    Rng::new(DRAWN.get()).next_u64()
}

impl<G: TableGame> Tab<G> {
    /// From the menu, or a link.
    pub fn open(storage: &InMemory, source: impl Source<G> + 'static) -> Self {
        Self::open_on(storage, source, TODAY)
    }

    pub fn open_on(storage: &InMemory, source: impl Source<G> + 'static, today: Day) -> Self {
        Self::open_at(storage, AnySource::new(source), today, None)
    }

    /// The same entry of the browser's history, after a reload or Back.
    pub fn revisited(&self, storage: &InMemory) -> Self {
        let ending = self.sitting.shown().filter(|_| self.sitting.is_over());
        Self::open_at(
            storage,
            self.sitting.source.clone(),
            self.today,
            ending.map(|save| save.id),
        )
    }

    fn open_at(
        storage: &InMemory,
        source: AnySource<G>,
        today: Day,
        bookmark: Option<u64>,
    ) -> Self {
        let store = Store::open(Box::new(storage.clone()), seed());
        let world = source.read_world(&store, &Lexicon::ENGLISH, today, seed());
        let sitting = Sitting::open(source, &world, bookmark);
        let mut tab = Self {
            store,
            sitting: Rc::new(sitting),
            lexicon: Lexicon::ENGLISH,
            today,
        };
        tab.save();
        tab
    }

    /// The round on the board.
    #[track_caller]
    pub fn shown(&self) -> Rc<Save<G::Round>> {
        self.sitting
            .shown()
            .expect("no round is on the board")
            .clone()
    }

    pub fn play(&mut self, action: G::Action) {
        self.play_unsaved(action);
        self.save();
    }

    pub fn command(&mut self, command: Command) {
        self.command_unsaved(command);
        self.save();
    }

    /// As when actions come faster than effects run.
    pub fn play_unsaved(&mut self, action: G::Action) {
        self.store.unlock();
        self.dispatch(Action::Play(action));
    }

    pub fn command_unsaved(&mut self, command: Command) {
        self.step_unsaved(command.step());
    }

    pub fn step(&mut self, step: Step<G>) {
        self.step_unsaved(step);
        self.save();
    }

    fn step_unsaved(&mut self, step: Step<G>) {
        let world =
            (self.sitting.source).read_world(&self.store, &self.lexicon, self.today, seed());
        self.dispatch(Action::Step(step, Box::new(world)));
    }

    pub fn save(&mut self) {
        let Sitting {
            source, unsaved, ..
        } = &*self.sitting;
        let saved = self
            .store
            .change(|store| Action::save(&**source, unsaved, store, NOW));
        self.dispatch(saved);
    }

    /// As after a `storage` event, or a change of options.
    pub fn follow(&mut self) {
        self.store.catch_up();
        self.command(Command::Follow);
    }

    pub fn speak(&mut self, tag: &str) {
        self.lexicon = Lexicon::of(tag);
        self.command(Command::Translate);
    }

    pub fn pass_midnight(&mut self) {
        self.today = self.today.plus(1);
        self.follow();
    }

    fn dispatch(&mut self, action: Action<G>) {
        self.sitting = self.sitting.clone().reduce(action);
    }
}
