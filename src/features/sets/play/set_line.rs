//! The line over a set's board: which word this is, and a button to hand in or start again.

use yew::prelude::*;

use super::source::SetCommand;
use crate::features::sets::pupil::{HandInProps, WayOut, line_button};
use crate::games::hangman::State;
use crate::rules::sets::{Attempt, WordSet};
use crate::table::Sitting;
use crate::widgets::words::Words;

pub fn set_line(
    set: &WordSet,
    sitting: &Sitting<State>,
    is_trial: bool,
    to_hand_in: Option<HandInProps>,
    send: &Callback<SetCommand>,
    words: &Words,
) -> Option<Html> {
    let progress = &sitting.shown()?.progress;
    let attempt = Attempt::at(set, progress);
    let is_begun = sitting.is_started() || !progress.earlier.is_empty();
    let send = |command| send.reform(move |_| command);
    let way_out = if is_trial {
        Some(WayOut::EndTrial)
    } else if is_begun {
        Some(WayOut::NotYou(send(SetCommand::StartAgain)))
    } else if sitting.replaced.is_some() {
        Some(WayOut::UndoStart(send(SetCommand::UndoStart)))
    } else {
        None
    };
    Some(html! {
        <div class="context set-line">
            <p>
                <bdi translate="no">{ words.set_title(&set.title) }</bdi>
                { " " }
                { words.set_place(attempt.done + 1, attempt.pass.len(), progress.retries > 0) }
                if way_out.is_none() && to_hand_in.is_some() {
                    { " " }
                    { words.set_credit() }
                }
            </p>
            { line_button(to_hand_in, way_out, words) }
        </div>
    })
}
