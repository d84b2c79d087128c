//! Joins the reducer to the world: storage, other tabs, the options and the address.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::action::{Action, Step};
use super::steps::{Scene, Sitting};
use crate::browser::{self, clock, focus, history, page, storage};
use crate::rules::playable::Playable;
use crate::table::layout::TableProps;
use crate::table::{
    AnySource, BoardProps, Command, Ended, EndingProps, GameViews, NextStep, TableGame,
};
use crate::widgets::Visit;
use crate::widgets::hooks::use_on_change;
use crate::widgets::store::{use_saving, use_store};
use crate::widgets::words::{Words, use_words};

/// The state that a page renders, and the callbacks that change it.
pub struct SittingHandle<G: TableGame> {
    sitting: Rc<Sitting<G>>,
    next_step: NextStep,
    words: Words,
    play: Callback<G::Action>,
    pub send: Callback<Command>,
    pub take_step: Callback<Step<G>>,
}

impl<G: TableGame> Deref for SittingHandle<G> {
    type Target = Sitting<G>;

    fn deref(&self) -> &Sitting<G> {
        &self.sitting
    }
}

/// Opens a sitting on `source`, and saves its rounds. A different source later is not followed.
#[hook]
pub fn use_sitting<G: TableGame>(source: AnySource<G>, visit: Visit) -> SittingHandle<G> {
    let (store, words) = (use_store(), use_words());
    let lexicon = words.lexicon();
    let sitting = use_reducer_eq(|| {
        let world = source.read_world(&store.read(), &lexicon, visit.today, visit.seed);
        Sitting::open(source, &world, visit.bookmark)
    });
    // The move that ends a round is drawn once it is saved. So a result shows only once it counts,
    // and the browser lays out the board and its ending together.
    let drawn = use_mut_ref(|| Rc::new((*sitting).clone()));
    if !sitting.is_over() || sitting.unsaved.is_empty() {
        drawn.replace(Rc::new((*sitting).clone()));
    }
    let drawn = drawn.borrow().clone();
    let ending = drawn.shown().filter(|_| drawn.is_over());
    use_effect_with(ending.map(|save| save.id), |&id| history::set_bookmark(id));
    use_effect_with(sitting.onward.clone(), |onward| {
        if let Some(route) = onward {
            page::go_to(&route.href());
        }
    });

    let (dispatcher, reader, source) =
        (sitting.dispatcher(), store.clone(), sitting.source.clone());
    let take_step = use_callback(lexicon.clone(), move |step, lexicon| {
        let world = source.read_world(&reader.read(), lexicon, clock::today(), browser::seed());
        dispatcher.dispatch(Action::Step(step, Box::new(world)));
    });
    let send = use_callback(take_step.clone(), |command: Command, take_step| {
        take_step.emit(command.step())
    });
    let follow = use_callback(send.clone(), |(), send| send.emit(Command::Follow));
    let dispatcher = sitting.dispatcher();
    let play = use_callback(
        (follow.clone(), visit.today),
        move |action, (follow, then)| {
            // If the device slept or its clock was changed, the midnight timer may not have fired.
            if clock::today() != *then {
                follow.emit(());
            }
            dispatcher.dispatch(Action::Play(action));
        },
    );

    let (source, dispatcher) = (sitting.source.clone(), sitting.dispatcher());
    use_saving(
        sitting.unsaved.clone(),
        follow.clone(),
        move |store, changes| {
            let Some(last) = changes.last() else { return };
            dispatcher.dispatch(Action::save(&*source, changes, store, clock::now()));
            if last.after.round.finished() {
                // The controls are about to go. One that had the focus would force a second layout.
                focus::leave(".board .panel");
                // Ask the browser to keep our data after the first round, and then every 50 rounds.
                if store.history().records().len() % 50 == 1 {
                    storage::ask_to_persist();
                }
            }
        },
    );
    use_on_change((store.settings.clone(), visit.today), follow);
    use_on_change(lexicon, send.reform(|()| Command::Translate));

    let next_step = match sitting.source.mode(&store.settings) {
        _ if drawn.has_round_waiting => NextStep::BackToRound,
        _ if sitting.source.is_series() => NextStep::Onward,
        Some(_) => NextStep::PlayAgain,
        None => NextStep::ChooseAgain,
    };
    SittingHandle {
        sitting: drawn,
        next_step,
        words,
        play,
        send,
        take_step,
    }
}

impl<G: GameViews> SittingHandle<G> {
    /// The props for `<Table ..sitting.table_props()>`.
    pub fn table_props(&self) -> TableProps {
        let can_look_back = self.can_look_back && !self.is_over();
        let shown = self.shown().filter(|_| self.source.follows_language());
        yew::props!(TableProps {
            game: G::GAME,
            state: self.table,
            is_over: self.is_over(),
            has_left: matches!(self.scene, Scene::Goodbye),
            on_look_back: can_look_back.then(|| self.send.reform(|()| Command::LookBack)),
            note: shown.and_then(|save| G::language_note(&save.round, &self.words)),
            class: classes!(self.shown().and_then(|save| G::class(&save.round))),
        })
    }

    /// The game's board, while a round is on the table.
    pub fn board(&self, style: G::Style) -> Option<Html> {
        // In free play, giving up before any move deals another round.
        let can_give_up = self.is_started() || self.source.slot().is_free();
        Some(G::board(BoardProps {
            round: self.shown()?.round.clone(),
            play: self.play.clone(),
            state: self.board.clone(),
            style,
            takes_focus: self.table.has_moved_on,
            remark: self.table.remark_in(self.next_step, &self.words),
            give_up: can_give_up.then(|| self.table.give_up(&self.send)),
        }))
    }

    /// What an ending needs. `None` until the round is over and saved.
    pub fn ended(&self) -> Option<Ended<G::Round>> {
        let save = self.shown()?.clone();
        let result = save.record(0)?;
        let ending = yew::props!(EndingProps {
            result,
            next_step: self.next_step,
            takes_focus: self.table.has_moved_on,
            is_look_back: self.covered.is_some(),
            send: &self.send,
        });
        Some(Ended { save, ending })
    }
}
