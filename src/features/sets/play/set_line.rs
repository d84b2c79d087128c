//! The line over a set's board: where the player is in it, and the way out for the next one.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::sets::{Attempt, Progress, starters};
use crate::table::{Command, Seat, Source};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct SetLineProps {
    pub seat: Seat,
    pub progress: Progress,
}

#[component]
pub fn SetLine(SetLineProps { seat, progress }: &SetLineProps) -> Html {
    let words = use_words();
    let Some(set) = seat.source.word_set() else {
        return html! {};
    };
    let attempt = Attempt::at(set, progress);
    let is_begun = seat.is_started || !progress.earlier.is_empty();
    let send = |command| seat.send.reform(move |_| command);
    let way_out = match seat.source {
        Source::Trial(_) => Some((
            "end-trial",
            words.set_end_trial(),
            Callback::from(|_| page::go_back_or_to(&Route::Sets.href())),
        )),
        _ if is_begun => Some(("not-you", words.set_not_you(), send(Command::StartSetAgain))),
        _ if seat.can_undo_start => Some((
            "undo-start",
            words.set_undo_start(),
            send(Command::UndoStart),
        )),
        _ => None,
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
