//! The line over a set's board: which word this is, and a button to hand in or start again.

use yew::prelude::*;

use super::source::SetCommand;
use crate::browser::history;
use crate::features::sets::pupil::{HandInProps, hand_in_now};
use crate::games::hangman::State;
use crate::link::Route;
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
        let leave = Callback::from(|_| history::go_back_or_to(&Route::Sets.href()));
        Some(("end-trial", words.set_end_trial(), leave))
    } else if is_begun {
        Some(("not-you", words.set_not_you(), send(SetCommand::StartAgain)))
    } else if sitting.replaced.is_some() {
        Some((
            "undo-start",
            words.set_undo_start(),
            send(SetCommand::UndoStart),
        ))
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
            if let Some(results) = to_hand_in.filter(|it| it.pupil.asked() > 0) {
                { hand_in_now(results) }
            } else if let Some((id, label, onclick)) = way_out {
                <button class="quiet" type="button" key={id} data-testid={id} {onclick}>{ label }</button>
            }
        </div>
    })
}
