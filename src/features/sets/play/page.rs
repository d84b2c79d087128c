//! A set's words, on Hangman's board.

use std::rc::Rc;

use yew::prelude::*;

use super::set_line::set_line;
use super::source::{SetCommand, SetWords, shows_answers};
use super::summary::{Summary, SummaryProps};
use crate::browser::clock;
use crate::features::sets::Shelved;
use crate::games::hangman::{State, Style};
use crate::link::Route;
use crate::rules::sets::{Attempt, WordSet};
use crate::table::{AnySource, GameViews, LinkProps, Scene, Table, use_sitting};
use crate::widgets::lazy::{lazy, part};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{SoundFields, place};

#[derive(Properties, PartialEq)]
pub struct PlaySetProps {
    /// What the link holds.
    pub set: Rc<WordSet>,
    pub opened: LinkProps,
}

#[component]
pub fn PlaySet(PlaySetProps { set, opened }: &PlaySetProps) -> Html {
    let (store, words, is_trial) = (use_store(), use_words(), opened.is_trial);
    let source = SetWords {
        set: set.clone(),
        slot: opened.slot(),
    };
    let sitting = use_sitting(AnySource::new(source.clone()), opened.visit);
    let send = use_callback(sitting.take_step.clone(), move |command, take_step| {
        take_step.emit(source.step(command))
    });
    // A set that is opened goes on the shelf.
    let link = opened.link.clone();
    use_effect_with(sitting.is_started(), move |_| {
        if !is_trial {
            store.write(|store| Shelved::add(store, &link, clock::now()));
        }
    });

    let context = set_line(set, &sitting, is_trial, &send, &words);
    let tools = html! {
        if sitting.shown().is_some_and(|save| save.progress.retries > 0) {
            <button class="button small" type="button" data-testid="end-retry"
                onclick={send.reform(|_| SetCommand::EndRetry)}>
                { words.set_end_retry() }
            </button>
        }
    };
    let ending = sitting.ended().map(|mut ended| {
        ended.ending.next = Some(
            match Attempt::at(set, &ended.save.progress).is_at_last_word() {
                true => words.see_how_you_did(),
                false => words.next_word(),
            },
        );
        State::ending(ended)
    });
    let summary = match &sitting.scene {
        Scene::Summary { save, .. } => Some(SummaryProps {
            id: opened.link.id,
            set: set.clone(),
            progress: save.progress.clone(),
            shows_answers: shows_answers(&sitting.scene),
            is_trial,
            takes_focus: sitting.table.has_moved_on,
            send: send.clone(),
        }),
        _ => None,
    };
    let back = match place::came_from(&Route::Pictures.href()) {
        true => Route::Pictures,
        false => Route::Menu,
    };
    let options = lazy(move || set_options(send.clone()));
    html! {
        <Table {context} {back} {tools} {options} ..sitting.table_props()>
            { sitting.board(Style { drawing: Some(set.drawing), is_teams: false }) }
            { ending.unwrap_or_default() }
            if let Some(props) = summary {
                { lazy(move || set_summary(props.clone())) }
            }
        </Table>
    }
}

part! { set_ending: fn set_summary(props: SummaryProps) -> Html { html! { <Summary ..props /> } } }
part! { set_ending: fn set_options(send: Callback<SetCommand>) -> Html { html! { <SetOptions {send} /> } } }

#[derive(Properties, PartialEq)]
struct SetOptionsProps {
    send: Callback<SetCommand>,
}

#[component]
fn SetOptions(SetOptionsProps { send }: &SetOptionsProps) -> Html {
    let words = use_words();
    html! {
        <>
            <p>{ words.set_restart_note() }</p>
            <button class="button" type="button" data-testid="restart" data-closes=""
                onclick={send.reform(|_| SetCommand::StartAgain)}>
                { words.set_restart() }
            </button>
            <SoundFields />
        </>
    }
}
