//! Joins a game's reducer to the world: storage, other tabs, the options and the address.

use yew::prelude::*;

use super::action::{Action, World};
use super::seat::{Sequel, Sounding};
use super::sitting::Sitting;
use super::{BoardProps, Command, Ended, Scene, Seat, Source, TableGame};
use crate::browser::{self, clock, page, storage};
use crate::rules::daily::Day;
use crate::rules::playable::Playable;
use crate::store::Settings;
use crate::widgets::store::{use_other_tabs, use_store};
use crate::widgets::words::use_words;

/// The props of every game.
#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub source: Source,
    pub today: Day,
    /// For the first round, if there is none to resume.
    pub seed: u64,
    /// After a reload or Back, the round whose ending was showing.
    pub bookmark: Option<u64>,
}

/// What a game renders from.
pub struct Seated<G: TableGame> {
    pub scene: Scene<G::Round>,
    pub seat: Seat,
    /// While a round is on the table.
    pub board: Option<BoardProps<G>>,
    pub ended: Option<Ended<G::Round>>,
}

#[hook]
pub fn use_sitting<G: TableGame>(props: &TableProps) -> Seated<G> {
    let (store, lexicon) = (use_store(), use_words().lexicon());
    let sitting = use_reducer_eq(|| {
        let TableProps {
            source,
            today,
            seed,
            bookmark,
        } = props;
        let world = World::read(&store.read(), source, &lexicon, *today, *seed);
        Sitting::<G>::open(source.clone(), &world, *bookmark)
    });
    use_saving(&sitting);
    let ending = sitting.save().filter(|_| sitting.is_over());
    use_effect_with(ending.map(|save| save.id), |&id| page::set_bookmark(id));
    use_effect_with(sitting.onward.clone(), |onward| {
        if let Some(route) = onward {
            page::go_to(&route.href());
        }
    });

    let (dispatcher, reader) = (sitting.dispatcher(), store.clone());
    let send = use_callback(
        (sitting.source.clone(), lexicon.clone()),
        move |command, (source, lexicon)| {
            let world = World::read(
                &reader.read(),
                source,
                lexicon,
                clock::today(),
                browser::seed(),
            );
            dispatcher.dispatch(Action::Command(command, Box::new(world)));
        },
    );
    let dispatcher = sitting.dispatcher();
    let play = use_callback((send.clone(), props.today), move |action, (send, then)| {
        // A device that slept, or whose clock was set, may have met no midnight.
        if clock::today() != *then {
            send.emit(Command::Follow);
        }
        dispatcher.dispatch(Action::Play(action));
    });

    let follow = use_callback(send.clone(), |(), send| send.emit(Command::Follow));
    use_other_tabs(follow.clone());
    // "Forget me" takes the last match with it.
    let is_forgotten = store.remembered == 0;
    let changes = (store.settings, is_forgotten, props.today);
    use_effect_with((follow, changes), |(follow, ..)| follow.emit(()));

    let translate = send.clone();
    use_effect_with(lexicon, move |_| translate.emit(Command::Translate));

    let seat = seat(&sitting, props.today, &store.settings, send);
    let board = sitting.save().map(|save| BoardProps {
        round: save.round.clone(),
        state: sitting.board.clone(),
        seat: seat.clone(),
        play,
    });
    let ended = sitting
        .save()
        .filter(|_| sitting.unsaved.is_empty())
        .and_then(|save| {
            Some(Ended {
                seat: seat.clone(),
                save: save.clone(),
                result: save.record(0)?,
            })
        });
    Seated {
        ended,
        scene: sitting.scene.clone(),
        seat,
        board,
    }
}

fn seat<G: TableGame>(
    sitting: &Sitting<G>,
    today: Day,
    settings: &Settings,
    send: Callback<Command>,
) -> Seat {
    let source = sitting.source.clone();
    let sequel = if sitting.has_round_waiting {
        Sequel::Waiting
    } else if source.day().is_some() || source.word_set().is_some() {
        Sequel::Next
    } else if source.mode(settings).is_none() {
        Sequel::AnotherChoice
    } else {
        Sequel::Another
    };
    Seat {
        source,
        today,
        timing: match &sitting.scene {
            Scene::Playing(save) if save.round.finished() => save.timing,
            Scene::Settled(record) => record.timing,
            _ => sitting.timing,
        },
        number: sitting.number,
        takes_focus: sitting.has_moved_on,
        is_started: sitting.is_started(),
        is_over: sitting.is_over(),
        can_look_back: sitting.can_look_back && !sitting.is_over(),
        can_undo_start: sitting.set_aside.is_some(),
        has_left: matches!(sitting.scene, Scene::Goodbye),
        settled: match sitting.scene {
            Scene::Settled(record) => Some(record),
            _ => None,
        },
        remark: sitting.remark,
        sequel,
        sounding: sitting
            .cue
            .zip(sitting.save())
            .map(|((cue, step), save)| Sounding {
                cue,
                suspense_ms: G::suspense_ms(&save.round),
                step,
            }),
        send,
    }
}

/// The one effect that writes rounds to storage.
#[hook]
fn use_saving<G: TableGame>(sitting: &UseReducerHandle<Sitting<G>>) {
    let (store, dispatcher) = (use_store(), sitting.dispatcher());
    use_effect_with(sitting.unsaved.clone(), move |changes| {
        let Some(last) = changes.last() else { return };
        dispatcher.dispatch(store.write(|store| Action::save(changes, store, clock::now())));
        // Once there is something worth keeping, and now and then in case the answer was no.
        if last.after.round.finished() && store.read().history().records().len() % 50 == 1 {
            storage::ask_to_persist();
        }
    });
}
