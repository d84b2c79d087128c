//! The line over a set's board: which word this is, and a button for the next player to start.

use std::rc::Rc;

use yew::prelude::*;

use super::source::SetCommand;
use crate::browser::page;
use crate::link::Route;
use crate::rules::sets::{Attempt, Progress, WordSet, starters};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct SetLineProps {
    pub set: Rc<WordSet>,
    pub progress: Progress,
    pub is_trial: bool,
    /// Whether this word has a move in it.
    pub is_started: bool,
    pub can_undo_start: bool,
    pub send: Callback<SetCommand>,
}

#[component]
pub fn SetLine(props: &SetLineProps) -> Html {
    let (words, SetLineProps { set, progress, .. }) = (use_words(), props);
    let attempt = Attempt::at(set, progress);
    let is_begun = props.is_started || !progress.earlier.is_empty();
    let send = |command| props.send.reform(move |_| command);
    let way_out = if props.is_trial {
        let leave = Callback::from(|_| page::go_back_or_to(&Route::Sets.href()));
        Some(("end-trial", words.set_end_trial(), leave))
    } else if is_begun {
        Some(("not-you", words.set_not_you(), send(SetCommand::StartAgain)))
    } else if props.can_undo_start {
        Some((
            "undo-start",
            words.set_undo_start(),
            send(SetCommand::UndoStart),
        ))
    } else {
        None
    };
    html! {
        <div class="context set-line">
            <p>
                <bdi translate="no">{ words.set_title(&set.title) }</bdi>
                { " " }
                { words.set_place(attempt.done + 1, attempt.pass.len(), progress.retries > 0) }
                if way_out.is_none() && !starters(&words.lexicon()).contains(set) {
                    { " " }
                    { words.set_credit() }
                }
            </p>
            if let Some((id, label, onclick)) = way_out {
                <button class="quiet" type="button" key={id} data-testid={id} {onclick}>{ label }</button>
            }
        </div>
    }
}
