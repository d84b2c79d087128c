//! A set's words, on Hangman's board.

use std::rc::Rc;

use yew::prelude::*;

use super::set_line::set_line;
use super::source::{SetCommand, SetWords};
use super::summary::{Summary, SummaryProps};
use crate::features::sets::pupil::{
    EarlierResults, HandInProps, WhoProps, use_who_is_playing, who_is_playing,
};
use crate::features::sets::shelving::use_shelving;
use crate::games::hangman::{State, Style};
use crate::link::Route;
use crate::rules::sets::{Attempt, WordSet, is_starter};
use crate::table::{AnySource, GameViews, LinkProps, Scene, Table, use_sitting};
use crate::widgets::lazy::{lazy, part};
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
    let (words, is_trial) = (use_words(), opened.is_trial);
    let source = SetWords {
        set: set.clone(),
        slot: opened.slot(),
    };
    let sitting = use_sitting(AnySource::new(source.clone()), opened.visit);
    use_shelving(opened, sitting.is_started());
    let save = match &sitting.scene {
        Scene::Summary { save, .. } => Some(save),
        _ => sitting.shown(),
    };
    let results = save.map(|save| HandInProps {
        link: opened.link.clone(),
        pupil: source.results(save),
        is_trial,
    });
    // A picture game is for a child who can't read the question.
    let is_schoolwork = !is_trial && !is_starter(set);
    let asking = use_who_is_playing(is_schoolwork && save.is_some_and(|save| save.is_begun()));
    let send = use_callback(sitting.take_step.clone(), move |command, take_step| {
        take_step.emit(source.step(command))
    });
    if let Some((on_answer, results)) = asking.zip(results.clone()) {
        let on_new = send.reform(|()| SetCommand::StartAgain);
        return who_is_playing(
            words.set_title(&set.title),
            WhoProps {
                results,
                on_new,
                on_answer,
            },
        );
    }

    let to_hand_in = results.clone().filter(|_| is_schoolwork);
    let context = set_line(set, &sitting, is_trial, to_hand_in, &send, &words);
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
    let summary = results.clone().filter(|_| sitting.shown().is_none());
    let summary = summary.map(|results| SummaryProps {
        set: set.clone(),
        results,
        takes_focus: sitting.table.has_moved_on,
        send: send.clone(),
    });
    let back = match place::came_from(&Route::Pictures.href()) {
        true => Route::Pictures,
        false => Route::Menu,
    };
    let options = SetOptionsProps { results, send };
    let options = lazy(move || set_options(options.clone()));
    html! {
        <Table {context} {back} {tools} {options} ..sitting.table_props()>
            { sitting.board(Style { drawing: Some(set.drawing), is_shared: false }) }
            { ending.unwrap_or_default() }
            if let Some(props) = summary {
                { lazy(move || set_summary(props.clone())) }
            }
        </Table>
    }
}

part! { set_ending: fn set_summary(props: SummaryProps) -> Html { html! { <Summary ..props /> } } }
part! { set_ending: fn set_options(props: SetOptionsProps) -> Html { html! { <SetOptions ..props /> } } }

#[derive(Clone, Properties, PartialEq)]
struct SetOptionsProps {
    results: Option<HandInProps>,
    send: Callback<SetCommand>,
}

#[component]
fn SetOptions(SetOptionsProps { results, send }: &SetOptionsProps) -> Html {
    let words = use_words();
    html! {
        <>
            <p>{ words.set_restart_note() }</p>
            <button class="button" type="button" data-testid="restart" data-closes=""
                onclick={send.reform(|_| SetCommand::StartAgain)}>
                { words.set_restart() }
            </button>
            if let Some(HandInProps { link, pupil, .. }) = results {
                <EarlierResults {link} current={pupil.clone()} />
            }
            <SoundFields />
        </>
    }
}
